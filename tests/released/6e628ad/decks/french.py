LANGUAGE = "fr"
