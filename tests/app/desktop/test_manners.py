"""What the program does not do: write files, start buses, complain, or depend on a bus."""

import re
import subprocess
import unittest

from desktop import Desktop, wait_for
from window import PROGRAM

CHANGES_A_FILE = re.compile(r"O_WRONLY|O_RDWR|O_CREAT|\b(mkdir|rename|link|unlink|symlink|mknod|creat|bind)\w*\(")


def run_without_display(*flags, **env):
    return subprocess.run([PROGRAM, *flags], env=env, capture_output=True, text=True)


class CommandLine(unittest.TestCase):
    def test_no_display_is_said_plainly(self):
        result = run_without_display()
        self.assertEqual(result.returncode, 1)
        self.assertIn("There is no display", result.stderr)
        self.assertIn("ninguna pantalla", run_without_display(LANG="es_AR.UTF-8").stderr)

    def test_a_bad_flag_is_named(self):
        for flags, cause in ((["--fen", "W:W21,21:B1"], "Square 21 is used twice"), (["--level", "x"], "--level"),
                             (["--lang", "xx"], "--lang"), (["--text-scale", "nan"], "--text-scale"),
                             (["--strength", "7"], "--strength"), (["--colour"], "--colour")):
            result = run_without_display(*flags)
            self.assertEqual(result.returncode, 2, flags)
            self.assertIn(cause, result.stderr)

    def test_help_and_version_need_no_display(self):
        self.assertIn("--no-animation", run_without_display("--help").stdout)
        self.assertRegex(run_without_display("--version").stdout, r"^damas \d+\.\d+")


class Manners(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)
        self.trace = self.desktop.folder / "trace"

    def start(self, **env):
        strace = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=%file,bind,connect", "--output", self.trace]
        self.game = subprocess.Popen(
            [*strace, PROGRAM, "--side", "both"], stderr=subprocess.PIPE, text=True,
            env=self.desktop.env | {"ASAN_OPTIONS": "detect_leaks=0"} | env,  # Leak checks need ptrace too.
        )
        self.addCleanup(self.game.kill)
        window = self.desktop.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Damas").split()[0]
        self.desktop.run("xdotool", "mousemove", 200, 200, "windowfocus", "--sync", window)

    def play_and_quit(self):
        """Checks that the game works, and does nothing behind the player's back."""
        self.desktop.run("xdotool", "key", "Return", "n", "Return", "ctrl+o", "a", "Escape", "F1", "click", 5, "click", 1,
                         "key", "Escape", "mousemove", 30, 18, "click", 1, "key", "Escape", "ctrl+shift+c")
        paste = ["xclip", "-out", "-selection", "clipboard"]
        wait_for(lambda: b"B:W17,22" in subprocess.run(paste, env=self.desktop.env, capture_output=True).stdout, "a move")
        self.desktop.run("xdotool", "key", "ctrl+q", "shift+Tab", "Return")
        self.assertEqual(self.game.communicate(timeout=60)[1], "")
        self.assertEqual(self.game.returncode, 0)
        calls = self.trace.read_text().splitlines()
        self.assertEqual([call for call in calls if CHANGES_A_FILE.search(call) and "/dev/null" not in call], [])
        self.assertEqual(sum("execve(" in call for call in calls), 1)
        self.assertEqual([call for call in calls if "AF_INET" in call], [])

    def applications_on(self, address):
        return self.desktop.ask_bus(
            f"--bus={address}", "--dest=org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root",
            "org.a11y.atspi.Accessible.GetChildren",
        ).count("/root")

    def test_with_no_bus_at_all(self):
        self.start()
        self.play_and_quit()

    def test_with_addresses_that_lead_nowhere(self):
        self.start(AT_SPI_BUS_ADDRESS=f"unix:path={self.desktop.folder}/gone")
        self.play_and_quit()
        self.start(DBUS_SESSION_BUS_ADDRESS="autolaunch:")
        self.play_and_quit()

    def test_a_session_bus_is_not_asked_to_launch_an_accessibility_bus(self):
        self.desktop.start_session_bus()
        self.start()
        self.play_and_quit()
        self.assertFalse(self.desktop.has_accessibility_bus())

    def test_a_bus_may_come_late_die_and_come_back(self):
        self.desktop.start_session_bus()
        self.start()
        for _ in range(2):
            address = self.desktop.start_accessibility_bus()
            wait_for(lambda: self.applications_on(address) == 1, "the game joining the bus")
            self.desktop.launcher.terminate()
            self.desktop.launcher.wait()
        self.play_and_quit()
