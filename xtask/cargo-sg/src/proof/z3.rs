//! Asks Z3 whether a condition can hold.

use super::smt::encodings;
use super::term::{Op, Point, Term};
use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

const MOST_MEGABYTES: u32 = 2000;
/// What Z3 gets to notice that its time is up, before it is stopped.
const GRACE: Duration = Duration::from_millis(100);
/// Z3 repeats this after each reply.
const END: &str = "end of reply";

/// Limits on Z3's count of its own steps, which does not depend on the machine. Every encoding is
/// tried at one limit before any is at the next.
pub type Effort = &'static [u32];
pub const SLIGHT: Effort = &[300_000];
pub const FAIR: Effort = &[300_000, 3_000_000];
pub const FULL: Effort = &[300_000, 3_000_000, 30_000_000];

pub enum Answer {
    /// The commands to which Z3 said `unsat`.
    Impossible(String),
    At(Point),
    /// Z3 gave up, ran out of time, failed, or said anything unexpected.
    Unknown,
}

pub struct Z3 {
    executable: PathBuf,
    process: Option<Process>,
    /// Much is asked again for each formula.
    impossible: HashSet<String>,
    pub deadline: Instant,
}

impl Z3 {
    pub fn find(deadline: Instant) -> Option<Self> {
        let executable = which::which("z3").ok()?;
        Some(Self { executable, process: None, impossible: HashSet::new(), deadline })
    }

    /// The condition must imply that the position's numbers are natural, and at most any `largest`.
    pub fn solve(&mut self, condition: &Term, largest: Option<i128>, effort: Effort) -> Answer {
        let is_quantified = condition.nodes().iter().any(|node| node.op == Op::ForAll);
        let scripts = encodings(condition, largest);
        if let Some(script) = scripts.iter().find(|&script| self.impossible.contains(script)) {
            return Answer::Impossible(script.clone());
        }
        let effort = if scripts.len() == 1 { &effort[effort.len() - 1..] } else { effort };
        for (steps, script) in itertools::iproduct!(effort, &scripts) {
            // With a limit of its own, it ends even if this program is killed.
            let time = self.deadline.saturating_duration_since(Instant::now()).as_millis() + 1;
            let limits = format!("(set-option :rlimit {steps})\n(set-option :timeout {time})");
            let reply = self.ask(format!("(reset)\n{limits}\n{script}(check-sat)"));
            match reply.as_deref() {
                Some("unsat") => {
                    self.impossible.insert(script.clone());
                    return Answer::Impossible(script.clone());
                }
                Some("sat") => {
                    let model = self.ask("(get-model)".to_owned());
                    if let Some(point) = model.and_then(|model| point(&model, condition))
                        && (is_quantified || condition.holds_at(&point))
                    {
                        return Answer::At(point);
                    }
                }
                _ => {}
            }
        }
        Answer::Unknown
    }

    /// All that Z3 says to some commands, its complaints too.
    fn ask(&mut self, commands: String) -> Option<String> {
        if Instant::now() >= self.deadline {
            return None;
        }
        let process = self.process.take().or_else(|| Process::start(&self.executable))?;
        process.commands.send(commands).ok()?;
        let time = (self.deadline + GRACE).saturating_duration_since(Instant::now());
        let reply = process.replies.recv_timeout(time).ok()?;
        self.process = Some(process);
        Some(reply)
    }
}

/// A thread does the talking, so that no pipe can keep the caller past its deadline.
struct Process {
    child: Child,
    commands: Sender<String>,
    replies: Receiver<String>,
}

impl Process {
    fn start(executable: &Path) -> Option<Self> {
        let mut command = Command::new(executable);
        command.args(["-in", &format!("-memory:{MOST_MEGABYTES}")]).stderr(Stdio::null());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take())?;
        let ((commands, asked), (said, replies)) = (channel::<String>(), channel());
        thread::spawn(move || -> Option<()> {
            let mut lines = BufReader::new(output).lines();
            loop {
                let commands = format!("{}\n(echo \"{END}\")\n", asked.recv().ok()?);
                input.write_all(commands.as_bytes()).ok()?;
                let mut reply = Vec::new();
                while let line = lines.next()?.ok()?
                    && !line.contains(END)
                {
                    reply.push(line);
                }
                said.send(reply.join("\n")).ok()?;
            }
        });
        Some(Self { child, commands, replies })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// Reads a model. A variable that it leaves out may be anything.
fn point(model: &str, condition: &Term) -> Option<Point> {
    let variables = condition.nodes().iter().filter_map(Term::index).max()? + 1;
    let mut point = vec![0; variables];
    for definition in Some(model).filter(|it| !it.contains("(error"))?.split("(define-fun ").skip(1)
    {
        let definition = definition.replace(['(', ')'], " ");
        let words = Vec::from_iter(definition.split_whitespace());
        let index = words.first()?.strip_prefix(['n', 'k']).map(str::parse::<usize>);
        let Some(Ok(index)) = index else { continue };
        *point.get_mut(index)? = match words[1..] {
            ["Int", digits] => digits.parse().ok()?,
            ["Int", "-", digits] => -digits.parse::<i128>().ok()?,
            ["_", "BitVec", width, digits] => {
                let radix = if digits.starts_with("#x") { 16 } else { 2 };
                let spare = 128_u32.checked_sub(width.parse().ok()?)?;
                let bits = u128::from_str_radix(digits.get(2..)?, radix).ok()?;
                bits.checked_shl(spare)?.cast_signed() >> spare
            }
            _ => return None,
        };
    }
    Some(point)
}
