// Stands in for navigator.serial. Its one port is a bridge to the test's board: see usb_socket.py.

(() => {
  window.signals = [];
  const port = {
    getInfo: () => ({ usbVendorId: 0x2e8a, usbProductId: 5 }),
    async open() {
      if (!(await window.usb("open"))) throw new DOMException("Failed to open serial port.", "NetworkError");
      this.readable = new ReadableStream({ pull }, { highWaterMark: 0 });
      this.writable = new WritableStream({ write: (bytes) => window.usb("write", [...bytes]) });
    },
    setSignals: async (levels) => window.signals.push(...Object.entries(levels)),
    async close() {
      if (this.readable?.locked || this.writable?.locked) throw new TypeError("Cannot cancel a locked stream");
      this.readable = this.writable = null;
      await window.usb("close");
    },
  };

  async function pull(stream) {
    for (const own = port.readable; port.readable === own; ) {
      const bytes = await window.usb("read");
      if (bytes?.length) return stream.enqueue(new Uint8Array(bytes));
      if (!bytes) {
        port.readable = null;
        throw new DOMException("The device has been lost.", "NetworkError");
      }
      await new Promise((resume) => setTimeout(resume, 40));
    }
  }

  const serial = {
    requestPort: async () => port,
    getPorts: async () => ((await window.usb("is_plugged")) ? [port] : []),
  };
  Object.defineProperty(Navigator.prototype, "serial", { value: serial });
})();
