"""The server of `operation play`."""
