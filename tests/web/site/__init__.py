"""The static site, and its build. A package called `site` would hide Python's own."""
