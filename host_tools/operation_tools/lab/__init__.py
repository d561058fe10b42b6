"""What the tests and the benchmark run on: emulated boards and a headless browser."""
