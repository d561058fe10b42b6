from usb.conftest import desk  # noqa: F401
