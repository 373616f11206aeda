//! Lines in, lines out, and the signals that stop a search or the game.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, StdinLock, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::core::Cancel;
use crate::format::text::printable;

/// Room for `open` and the longest of links.
pub(super) const LONGEST_LINE: u64 = 65_536;

/// How long a command may be silent before a listener would wonder.
const PATIENCE: Duration = Duration::from_secs(1);

/// The number of SIGINT on every system.
const CTRL_C: i32 = 2;

pub(super) enum Event {
    Line(String),
    LongLine,
    /// Saving has started to fail for this reason, or works again.
    Saving(Option<String>),
    Signal,
    Failed(io::Error),
    End,
}

#[derive(Default)]
struct Signalled {
    /// Stops the search under way, or else the game.
    interrupt: AtomicBool,
    /// Stops both.
    end: AtomicBool,
}

impl Signalled {
    fn any(&self) -> bool {
        self.interrupt.load(SeqCst) || self.end.load(SeqCst)
    }
}

pub(super) struct Console {
    events: Receiver<Event>,
    sender: Sender<Event>,
    /// A line is read only when it is asked for, so that a flood of input takes no memory.
    ask_for_line: Sender<()>,
    is_line_due: bool,
    prompts: bool,
    is_at_prompt: bool,
    signalled: Arc<Signalled>,
}

impl Console {
    pub fn new() -> Console {
        let (sender, events) = mpsc::channel();
        let (ask_for_line, requests) = mpsc::channel();
        let lines = sender.clone();
        thread::spawn(move || {
            let mut input = None;
            let mut next = || {
                read_line(input.get_or_insert_with(|| in_utf8(io::stdin().lock())))
                    .unwrap_or_else(Event::Failed)
            };
            requests.iter().try_for_each(|()| lines.send(next()).ok())
        });
        Console {
            events,
            sender,
            ask_for_line,
            is_line_due: false,
            prompts: io::stdin().is_terminal(),
            is_at_prompt: false,
            signalled: Arc::default(),
        }
    }

    pub fn cancel(&self) -> Cancel {
        let signalled = self.signalled.clone();
        Cancel::when(move || signalled.any())
    }

    /// Does some work, and tells a person if it takes long. A script's output never depends on time.
    pub fn attend<T>(&self, work: impl FnOnce() -> T) -> T {
        if !self.prompts {
            return work();
        }
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    let _ = write("Working. Ctrl-C stops it.\n");
                }
            });
            let _working = working;
            work()
        })
    }

    /// Ctrl-C has stopped a search, so it need not end the game.
    pub fn forget_interrupt(&self) {
        self.signalled.interrupt.store(false, SeqCst);
    }

    pub fn save_reporter(&self) -> impl Fn(Option<String>) + Send + use<> {
        let sender = self.sender.clone();
        move |failure| drop(sender.send(Event::Saving(failure)))
    }

    /// What the saver has reported since the last command.
    pub fn save_reports(&self) -> impl Iterator<Item = Option<String>> {
        self.events.try_iter().filter_map(|event| match event {
            Event::Saving(failure) => Some(failure),
            _ => None,
        })
    }

    /// All output passes here, so nothing from a file or a command can steer the terminal.
    pub fn speak(&mut self, lines: &[String]) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let start = if std::mem::take(&mut self.is_at_prompt) { "\n" } else { "" };
        write(&lines.iter().fold(start.to_owned(), |text, line| text + &printable(line) + "\n"))
    }

    pub fn listen(&mut self) -> io::Result<Event> {
        let event = if self.signalled.any() { Event::End } else { self.wait()? };
        match event {
            Event::Line(_) | Event::LongLine => (self.is_line_due, self.is_at_prompt) = (false, false),
            Event::End if std::mem::take(&mut self.is_at_prompt) => _ = write("\n"),
            _ => {}
        }
        Ok(event)
    }

    fn wait(&mut self) -> io::Result<Event> {
        if self.prompts && !std::mem::replace(&mut self.is_at_prompt, true) {
            write("> ")?;
        }
        if !std::mem::replace(&mut self.is_line_due, true) {
            let _ = self.ask_for_line.send(());
        }
        Ok(self.events.recv().unwrap_or(Event::End))
    }

    #[cfg(unix)]
    pub fn watch_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        let heed = self.signal_handler();
        thread::spawn(move || signals.forever().for_each(heed));
        Ok(())
    }

    #[cfg(windows)]
    pub fn watch_signals(&self) -> io::Result<()> {
        let heed = self.signal_handler();
        ctrlc::set_handler(move || heed(CTRL_C)).map_err(io::Error::other)
    }

    /// It takes a signal's number, and may wait, so it needs a thread of its own.
    fn signal_handler(&self) -> impl Fn(i32) + Send + use<> {
        /// Long enough for the saver to finish.
        const GRACE: Duration = Duration::from_secs(2);
        let (signalled, sender) = (self.signalled.clone(), self.sender.clone());
        move |signal| {
            let is_unheeded = signalled.any();
            if signal == CTRL_C { &signalled.interrupt } else { &signalled.end }.store(true, SeqCst);
            let _ = sender.send(Event::Signal);
            // The loop may be stuck on a full pipe, and a second signal must still get out.
            if is_unheeded {
                thread::sleep(GRACE);
                if signalled.any() {
                    std::process::exit(128 + signal);
                }
            }
        }
    }
}

fn write(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}

/// PowerShell starts its text with a byte-order mark, of UTF-8 or UTF-16.
fn in_utf8(mut input: StdinLock<'static>) -> Box<dyn BufRead> {
    // The decoder waits for three bytes, which a short first command does not have.
    match input.fill_buf() {
        Ok([0xef | 0xfe | 0xff, ..]) => {
            let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
            Box::new(BufReader::new(decoded))
        }
        // A terminal reports the end of its input only once.
        Ok([]) => Box::new(io::empty()),
        _ => Box::new(input),
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Event> {
    let mut bytes = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)?;
    Ok(if length == 0 {
        Event::End
    } else if length as u64 > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        Event::LongLine
    } else {
        Event::Line(String::from_utf8_lossy(&bytes).into_owned())
    })
}
