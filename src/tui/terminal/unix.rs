//! Signals, job control and the bytes of the keyboard.
//!
//! A program that reads the terminal or sets its mode from the background is stopped. `kill %1`
//! continues a stopped program in the background so that it can end, so nothing here touches the
//! terminal without asking first whose it is.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::style::Print;
use filedescriptor::{POLLIN, poll, pollfd};
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::flag;

use super::decoder::Decoder;
use super::{Turn, is_ours};
use crate::tui::app::Event;

/// Clicks and drags, in the forms of urxvt and SGR. crossterm's command asks for all motion too.
pub(super) const ENABLE_MOUSE: Print<&str> = Print("\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h");

pub(super) const HEARS_SEQUENCES: bool = true;

const QUITTING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Time for the handler of a signal that came with SIGCONT to run, whichever thread has it.
const SIGNAL_GRACE: Duration = Duration::from_millis(200);
/// How soon the input thread looks again at input that was the shell's.
const BACKGROUND_REST: Duration = Duration::from_millis(20);

/// What signals have asked for. Each signal is an event too, which wakes the loop.
#[derive(Default)]
pub(super) struct Signals {
    wants_quit: Arc<AtomicBool>,
    /// SIGTSTP or SIGCONT, whichever came last, since each cancels the other.
    last_job_signal: Arc<AtomicUsize>,
}

impl Signals {
    pub fn watch(events: Sender<Event>) -> io::Result<Signals> {
        let signals = Signals::default();
        for signal in QUITTING {
            flag::register(signal, signals.wants_quit.clone())?;
        }
        for signal in [SIGTSTP, SIGCONT] {
            flag::register_usize(signal, signals.last_job_signal.clone(), signal as usize)?;
        }
        let mut arriving =
            signal_hook::iterator::Signals::new(QUITTING.into_iter().chain([SIGCONT, SIGTSTP, SIGWINCH]))?;
        let event = |signal| match signal {
            SIGCONT => Event::Continued,
            SIGTSTP | SIGWINCH => Event::Tick,
            _ => Event::Quit,
        };
        thread::spawn(move || arriving.forever().try_for_each(|signal| events.send(event(signal)).ok()));
        Ok(signals)
    }

    /// Stays stopped for as long as the program is in the background, unless it is told to end.
    pub fn wait_for_foreground(&self) -> Turn {
        while !is_foreground() {
            thread::sleep(SIGNAL_GRACE);
            if self.wants_quit.load(Ordering::SeqCst) {
                return Turn::Quit;
            }
            if !is_foreground() {
                let _ = process::kill_current_process_group(Signal::TTOU);
            }
        }
        Turn::Play
    }

    pub fn take_suspend_request(&self) -> bool {
        self.last_job_signal.swap(0, Ordering::SeqCst) == SIGTSTP as usize
    }
}

/// A terminal that names no foreground job has no job control, and is anybody's to use.
pub(super) fn is_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).map_or(true, |group| group == process::getpgrp())
}

/// Stops the whole process group, or a shell that ran this under `cargo` would never notice.
pub(super) fn stop() -> io::Result<()> {
    // The group that leads the session is no shell's job, so nobody would continue it.
    if process::getsid(None)? != process::getpgrp() {
        // SIGTSTP would only run this program's own handler.
        process::kill_current_process_group(Signal::STOP)?;
    }
    Ok(())
}

/// `is_answer_owed` says whether the terminal is being asked for its colours.
pub(super) fn watch_input(events: Sender<Event>, is_answer_owed: bool) -> io::Result<()> {
    let mut keyboard = match io::stdin().is_terminal() {
        true => File::from(io::stdin().as_fd().try_clone_to_owned()?),
        false => File::open("/dev/tty")?,
    };
    thread::spawn(move || {
        let mut decoder = Decoder::new(is_answer_owed);
        loop {
            match read_input(&mut keyboard, &mut decoder) {
                Ok(settled) => settled.into_iter().try_for_each(|event| events.send(event).ok())?,
                Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
                // The terminal has hung up, which need not bring a SIGHUP.
                Err(_) => return events.send(Event::Quit).ok(),
            }
        }
    });
    Ok(())
}

fn read_input(keyboard: &mut File, decoder: &mut Decoder) -> io::Result<Vec<Event>> {
    // On macOS the system's own `poll` does not work on `/dev/tty`, and this one does.
    match poll(&mut [pollfd { fd: keyboard.as_raw_fd(), events: POLLIN, revents: 0 }], decoder.patience()) {
        Ok(0) => return Ok(decoder.give_up()),
        Ok(_) => {}
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error)) => return Err(error),
        Err(other) => return Err(io::Error::other(other)),
    }
    if !is_ours() {
        thread::sleep(BACKGROUND_REST);
        return Ok(Vec::new());
    }
    let mut bytes = [0; 4096];
    match keyboard.read(&mut bytes)? {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        count => Ok(decoder.take(&bytes[..count])),
    }
}
