//! Runs a program in a pseudo-terminal and reads its screen. The benchmarks use this too.

#![allow(dead_code, reason = "each benchmark uses only a part")]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hung program waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A terminal's reply that its text is #d8dce6 and its background #1c1e26.
pub const DARK: &str = "\x1b]10;rgb:d8d8/dcdc/e6e6\x07\x1b]11;rgb:1c1c/1e1e/2626\x07";

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub terminal: vt100::Parser,
    pub output: Receiver<Vec<u8>>,
    /// What to reply when the program asks for the terminal's colours. At first, nothing.
    pub colours: &'static str,
    input: Box<dyn Write + Send>,
    /// `None` after a hang-up.
    pub master: Option<Box<dyn MasterPty + Send>>,
    written: Vec<u8>,
}

impl Pty {
    /// Starts a command at 80×24, with its settings and saves under `home`.
    pub fn start(words: &[&str], home: &Path) -> Pty {
        Pty::with_size(words, home, 80, 24)
    }

    pub fn with_size(words: &[&str], home: &Path, cols: u16, rows: u16) -> Pty {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env_remove("NO_COLOR");
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].into_iter().for_each(|name| command.env(name, home));
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while reader
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {}
        });
        let child = pair.slave.spawn_command(command).unwrap();
        Pty {
            child,
            terminal: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
            colours: "",
            input: pair.master.take_writer().unwrap(),
            master: Some(pair.master),
            written: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Pty {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// All that the waits have read so far.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// Closes the terminal. `last_keys` must draw something, which makes the reading thread let go.
    pub fn hang_up(&mut self, last_keys: &str) {
        self.output = mpsc::channel().1;
        self.send(last_keys);
        (self.input, self.master) = (Box::new(std::io::sink()), None);
    }

    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&vt100::Screen) -> bool) -> &mut Pty {
        let start = std::time::Instant::now();
        while !done(self.terminal.screen()) {
            match self.output.recv_timeout(PATIENCE.saturating_sub(start.elapsed())) {
                Ok(bytes) => {
                    self.terminal.process(&bytes);
                    self.written.extend(&bytes);
                    if String::from_utf8_lossy(&bytes).contains("\x1b]11;?") {
                        self.send(self.colours);
                    }
                }
                Err(error) => panic!("{error} with this screen:\n{}", self.terminal.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Pty {
        self.wait_until(|screen| screen.contents().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
