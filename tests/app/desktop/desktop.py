"""A private desktop for the tests: an X server, a session bus and an accessibility bus."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PATIENCE = float(os.environ.get("DAMAS_PATIENCE", "60"))  # Seconds. Only a failing test waits this long.
LAUNCHERS = ["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi2-core/at-spi-bus-launcher"]


def wait_for(condition, what):
    """Returns the first true value of `condition`. `what` may be a function, asked on failure."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never happened: {what() if callable(what) else what}")
        time.sleep(0.01)
    return value


def stop(process):
    process.terminate()
    process.communicate()


class Desktop:
    """Nothing in it knows of the user's own display, buses or home folder."""

    def __init__(self, screen="1280x900"):
        self.folder = Path(tempfile.mkdtemp(prefix="damas-test-"))
        self.user = str(os.getuid())
        self.processes = []
        atexit.register(self.close)
        for name in ("home", "runtime"):
            (self.folder / name).mkdir(mode=0o700)
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder / "home"),
            "XDG_RUNTIME_DIR": str(self.folder / "runtime"),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
        }
        self.env.update({k: v for k, v in os.environ.items() if k.endswith("SAN_OPTIONS")})
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{screen}x24")
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def start(self, *command):
        process = subprocess.Popen(
            command, env=self.env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.processes.append(process)
        return process

    def run(self, *command):
        return subprocess.run(
            [str(word) for word in command], env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def start_window_manager(self):
        self.start("openbox")
        wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox")

    def ask_bus(self, *call):
        return self.run("dbus-send", "--print-reply=literal", *call).strip()

    def start_session_bus(self):
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def has_accessibility_bus(self):
        return "true" in self.ask_bus(
            "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner",
            "string:org.a11y.Bus",
        )

    def start_accessibility_bus(self):
        """Returns its address."""
        self.launcher = self.start(next(filter(os.path.exists, LAUNCHERS)), "--launch-immediately")
        wait_for(self.has_accessibility_bus, "the accessibility bus")
        return self.ask_bus("--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")

    def close(self):
        while self.processes:
            process = self.processes.pop()
            process.terminate()
            process.wait()
            process.stdout.close()
        shutil.rmtree(self.folder, ignore_errors=True)


@functools.cache
def shared_desktop():
    """The one that this process's AT-SPI client belongs to; a process can join only one."""
    desktop = Desktop(os.environ.get("DAMAS_SCREEN", "1280x900"))
    desktop.start_session_bus()
    os.environ["AT_SPI_BUS_ADDRESS"] = desktop.start_accessibility_bus()
    os.environ.update(desktop.env)
    return desktop
