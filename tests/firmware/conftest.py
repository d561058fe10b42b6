from usb.conftest import desk, direct, firmware, operation  # noqa: F401
