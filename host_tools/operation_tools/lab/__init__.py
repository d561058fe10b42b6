"""The emulated boards, and the benchmark that runs on them."""
