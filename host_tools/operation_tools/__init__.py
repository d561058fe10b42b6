"""The tools that run on a computer. `cli` has the commands."""
