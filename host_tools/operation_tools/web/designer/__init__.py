"""The back end of the page's Design screen. Every edit is a change to the two files' text."""
