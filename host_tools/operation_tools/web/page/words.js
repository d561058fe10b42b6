// The page is in the deck's language. The code and the HTML say everything in English, and a table translates it.
// Babel finds each phrase in the source, so give these functions plain strings, with slots such as {name}.

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"]; // in a .po file's order

let phrases = new Map();
let plurals = new Intl.PluralRules("en");

/** The HTML's own text and labels, with the English that they arrived in. */
const htmlWords = [];
keepTranslated(document.documentElement);

/** Translates HTML that is in English, now and whenever the language changes. */
export function keepTranslated(element) {
  for (const node of wordsIn(element)) {
    const english = node.nodeValue.trim().replace(/\s+/g, " ");
    htmlWords.push([node, english]);
    node.nodeValue = say(english);
  }
}

function* wordsIn(element) {
  if (element.getAttribute("translate") === "no") return;
  if (element.hasAttribute("aria-label")) yield element.getAttributeNode("aria-label");
  for (const child of element.childNodes) {
    if (child instanceof Element) yield* wordsIn(child);
    else if (child instanceof Text && /\p{L}/u.test(child.data)) yield child;
  }
}

export function setLanguage({ language, phrases: table }) {
  phrases = new Map(Object.entries(table));
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  for (const [node, english] of htmlWords) node.nodeValue = say(english);
}

function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, slot) => values[slot]);
}

export function say(english, values = {}) {
  return filled(phrases.get(english) ?? english, values);
}

export function sayCount(count, one, many, values = {}) {
  const forms = phrases.get(one) ?? [one, many];
  const inUse = PLURAL_FORMS.filter((form) => plurals.resolvedOptions().pluralCategories.includes(form));
  return filled(forms[inUse.indexOf(plurals.select(count))] ?? forms.at(-1), { count, ...values });
}

/** Marks words in a table, which are passed to `say` later. */
export const phrase = (english) => english;

/** "1, 2 and 3". */
export const listed = (items) => new Intl.ListFormat(document.documentElement.lang).format(items.map(String));
