//! Taking over the terminal, hearing from it, and always giving it back.

#[cfg(any(not(unix), test))]
mod burst;
mod colours;
#[cfg(unix)]
pub(crate) mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "console.rs")]
mod system;

use std::io;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, Event as Input, KeyEventKind, KeyboardEnhancementFlags, MouseEventKind};
use crossterm::style::{Colored, Print};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Rect, Size};
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

pub(super) use self::colours::ColourAnswer;
use self::colours::FrameWriter;
use self::system::Signals;
use super::app::Event;
use super::styles::ColourDepth;

/// For a terminal that gives its size as 0, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);
/// `COLUMNS` or `LINES` beyond this is a mistake, and its frame would not fit in memory.
const LONGEST_SIDE: u16 = 1000;

/// Whether the program has set the terminal's modes. The input thread and the panic hook ask too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The program's terminal. Dropping this gives it back.
pub(super) struct Tty {
    /// Never dropped: that prints to standard error on failure, which aborts on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter>>>,
    /// `None` until the screen has been cleared for frames of some size.
    size: Option<Size>,
    signals: Signals,
    mouse: bool,
    pub depth: ColourDepth,
}

/// How a wait for the terminal ended.
#[derive(PartialEq)]
pub(super) enum Turn {
    Play,
    /// A signal told the program to end while the shell had the terminal.
    Quit,
}

impl Tty {
    /// Starts to listen for signals, and leaves the terminal as it is.
    pub fn new(mouse: bool, events: &Sender<Event>) -> anyhow::Result<Tty> {
        let variable = |name: &str| std::env::var(name).unwrap_or_default();
        anyhow::ensure!(
            variable("TERM") != "dumb",
            "this terminal cannot draw the board (TERM=dumb); play --plain works on any"
        );
        let depth = match Colored::ansi_color_disabled() {
            true => ColourDepth::Named,
            false => colours::depth(&variable("TERM"), &variable("COLORTERM")),
        };
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = Terminal::with_options(CrosstermBackend::new(FrameWriter::new(depth)), options)?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // The hook runs for any thread, and the others must not go on drawing.
            std::process::exit(101);
        }));
        let signals = Signals::watch(events.clone())?;
        Ok(Tty { terminal: ManuallyDrop::new(terminal), size: None, signals, mouse, depth })
    }

    /// Sets the modes once the program is in the foreground, and makes the next frame a whole one.
    ///
    /// It may be called again, since a shell undoes some modes when it stops the program.
    pub fn take_over(&mut self) -> io::Result<Turn> {
        if self.signals.wait_for_foreground() == Turn::Quit {
            return Ok(Turn::Quit);
        }
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let was_taken = IS_TAKEN.swap(true, Ordering::SeqCst);
        execute!(io::stdout(), terminal::EnterAlternateScreen)?;
        // Old consoles lack these, and the game plays without them.
        if was_taken {
            let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
        }
        // The kitty keyboard protocol, which tells Ctrl-Enter from Enter. Other terminals ignore it.
        let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
            | KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS;
        let _ = execute!(io::stdout(), event::PushKeyboardEnhancementFlags(flags));
        if system::HEARS_SEQUENCES {
            let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        }
        let _ = execute!(io::stdout(), event::EnableFocusChange);
        if self.mouse {
            let _ = execute!(io::stdout(), system::ENABLE_MOUSE);
        }
        self.size = None;
        Ok(Turn::Play)
    }

    /// Starts the input thread. True if the terminal has been asked for its colours too.
    pub fn listen(&self, events: Sender<Event>) -> io::Result<bool> {
        let asks = system::HEARS_SEQUENCES && self.depth != ColourDepth::Named;
        system::watch_input(events, asks)?;
        if asks {
            self.ask_for_colours();
        }
        Ok(asks)
    }

    /// The window's size, if the next frame has another than the last. It is then a whole frame.
    pub fn resized(&mut self) -> io::Result<Option<Event>> {
        let reported = self.terminal.size()?;
        let side = |reported: u16, variable: &str, usual: u16| {
            let named =
                || std::env::var(variable).ok()?.parse().ok().filter(|it| (1..=LONGEST_SIDE).contains(it));
            if reported > 0 { reported } else { named().unwrap_or(usual) }
        };
        let size = Size::new(
            side(reported.width, "COLUMNS", USUAL_SIZE.width),
            side(reported.height, "LINES", USUAL_SIZE.height),
        );
        if self.size.replace(size) == Some(size) {
            return Ok(None);
        }
        self.terminal.resize(size.into())?;
        Ok(Some(Event::Resize(size.width, size.height)))
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if is_ours() { self.terminal.draw(view).map(drop) } else { Ok(()) }
    }

    /// A terminal never says whether this worked, so the caller shows the text too.
    pub fn copy(&self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    pub fn set_mouse(&mut self, is_on: bool) {
        let _ = match (std::mem::replace(&mut self.mouse, is_on), is_on) {
            (false, true) => execute!(io::stdout(), system::ENABLE_MOUSE),
            (true, false) => execute!(io::stdout(), event::DisableMouseCapture),
            _ => Ok(()),
        };
    }

    /// Any answers arrive as events.
    pub fn ask_for_colours(&self) {
        let _ = execute!(io::stdout(), Print(colours::QUESTION));
    }

    /// Whether a signal has asked the program to suspend since the last call.
    pub fn take_suspend_request(&self) -> bool {
        self.signals.take_suspend_request()
    }

    /// Gives the terminal back to the shell until the program is in the foreground again.
    pub fn suspend(&mut self) -> io::Result<Turn> {
        leave();
        system::stop()?;
        self.take_over()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        leave();
    }
}

/// Whether the screen and the keys are the program's just now.
fn is_ours() -> bool {
    IS_TAKEN.load(Ordering::SeqCst) && system::is_foreground()
}

/// Each step is tried whether or not the one before worked.
fn leave() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
    let _ = execute!(io::stdout(), event::DisableFocusChange);
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), event::PopKeyboardEnhancementFlags);
    let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
    // From the background this would stop the program, and the shell has set its own mode by then.
    if system::is_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

/// `None` for input that means nothing to the game.
fn event_of(input: Input) -> Option<Event> {
    Some(match input {
        Input::Key(key) if key.kind == KeyEventKind::Release => return None,
        Input::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => return None,
        Input::Key(key) => Event::Key(key.into()),
        Input::Mouse(mouse) => Event::Mouse(mouse),
        Input::Paste(text) => Event::Paste(text),
        Input::FocusGained => Event::Focus(true),
        Input::FocusLost => Event::Focus(false),
        // The loop asks for the size whenever it wakes.
        Input::Resize(..) => Event::Tick,
    })
}
