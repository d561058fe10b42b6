"""The page's and the kit's translations."""
