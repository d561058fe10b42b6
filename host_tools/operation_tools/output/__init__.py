"""Writes files on this computer, and never destroys one that somebody else wrote."""
