//! The way in and out of the WebAssembly module, and the tasks that wait on it.
//!
//! A message is JSON followed by raw bytes. The worker starts a [`Call`] with one. The call may then give the
//! worker orders, each with a ticket that the reply comes back under, and ends with an answer or a complaint.
//! `web/engine/module.js` is the other end.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Wake, Waker};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::engine::error::{Error, Result};
use crate::text::Text;

#[link(wasm_import_module = "worker")]
// SAFETY: `module.js` gives these signatures, and only reads the memory that `post` points at.
unsafe extern "C" {
    safe fn post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    pub safe fn milliseconds() -> f64;
    /// How many runs are worth awaiting at once.
    pub safe fn lanes() -> usize;
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Message {
    Start { id: u32, request: Value },
    Stop { id: u32 },
    Reply { ticket: u32, answer: Value },
    Refusal { ticket: u32, download: bool, cause: String },
}

type Task = Pin<Box<dyn Future<Output = ()>>>;
type Reply = Result<(Value, Vec<u8>)>;

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static TASKS: RefCell<BTreeMap<u32, Task>> = RefCell::default();
    /// By ticket, for as long as somebody waits for it.
    static REPLIES: RefCell<HashMap<u32, Option<Reply>>> = RefCell::default();
    static LAST_TICKET: Cell<u32> = const { Cell::new(0) };
}

/// Room for the worker to write its next message in.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn dedale_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Takes the message in the inbox, and works until every call waits for the worker again.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn dedale_deliver(json_length: usize) {
    std::panic::set_hook(Box::new(|panic| send(&json!({ "panic": panic.to_string() }), &[])));
    let mut json = INBOX.take();
    let bytes = json.split_off(json_length);
    let reply = |ticket, reply| {
        REPLIES.with_borrow_mut(|replies| replies.get_mut(&ticket).map(|slot| *slot = Some(reply)));
    };
    match serde_json::from_slice(&json).expect("the worker writes valid messages") {
        Message::Start { id, request } => {
            TASKS.with_borrow_mut(|tasks| tasks.insert(id, Box::pin(super::serve(Call(id), request, bytes))));
        }
        Message::Stop { id } => drop(TASKS.with_borrow_mut(|tasks| tasks.remove(&id))),
        Message::Reply { ticket, answer } => reply(ticket, Ok((answer, bytes))),
        Message::Refusal { ticket, download, cause } => reply(ticket, Err(refusal(download, &cause))),
    }
    poll_tasks();
}

/// There are two or three at most, so all are polled, and again for as long as one wakes another.
fn poll_tasks() {
    struct Woken(AtomicBool);
    impl Wake for Woken {
        fn wake(self: Arc<Self>) {
            self.0.store(true, Relaxed);
        }
    }
    let woken = Arc::new(Woken(AtomicBool::new(true)));
    let waker = Waker::from(woken.clone());
    let mut context = Context::from_waker(&waker);
    while woken.0.swap(false, Relaxed) {
        TASKS.with_borrow_mut(|tasks| tasks.retain(|_, task| task.as_mut().poll(&mut context).is_pending()));
    }
}

fn send(message: &Value, bytes: &[u8]) {
    let json = message.to_string();
    post(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}

fn refusal(download: bool, cause: &str) -> Error {
    if download {
        Error::fault(text!(
            "this language could not be downloaded ({cause})",
            "ce langage n'a pas pu être téléchargé ({cause})"
        ))
        .with_help(Text::new(
            "check the connection, then reload the page: a language works offline once it has been loaded",
            "vérifiez la connexion, puis rechargez la page : un langage déjà chargé fonctionne hors ligne",
        ))
    } else {
        Error::fault(text!(
            "the browser could not run the program ({cause})",
            "le navigateur n'a pas pu lancer le programme ({cause})"
        ))
        .with_help(Text::new(
            "your program is probably not at fault: close other tabs, or try a recent Firefox or Chrome",
            "votre programme n'y est sans doute pour rien : fermez d'autres onglets, ou essayez un Firefox ou un Chrome récent",
        ))
    }
}

/// One call of the page's, in progress. Stopping it drops its task.
#[derive(Clone, Copy)]
pub struct Call(u32);

impl Call {
    /// Tells the page something, under the key that its client knows.
    pub fn tell(self, key: &str, value: Value) {
        send(&json!({ "id": self.0, key: value }), &[]);
    }

    /// Has the worker do something, and gives its answer and the bytes that come with it.
    pub async fn order<Answer: DeserializeOwned>(
        self,
        order: Value,
        bytes: &[u8],
    ) -> Result<(Answer, Vec<u8>)> {
        let ticket = Ticket::new();
        send(&json!({ "id": self.0, "ticket": ticket.0, "order": order }), bytes);
        let (answer, bytes) = poll_fn(|_| ticket.reply()).await?;
        // It comes from the sandbox, where a program could have tampered with it.
        Ok((serde_json::from_value(answer).map_err(|cause| refusal(false, &cause.to_string()))?, bytes))
    }
}

/// Holds a place for a reply.
struct Ticket(u32);

impl Ticket {
    fn new() -> Self {
        let number = LAST_TICKET.get().wrapping_add(1);
        LAST_TICKET.set(number);
        REPLIES.with_borrow_mut(|replies| replies.insert(number, None));
        Self(number)
    }

    fn reply(&self) -> Poll<Reply> {
        REPLIES.with_borrow_mut(|replies| replies.get_mut(&self.0)?.take()).map_or(Poll::Pending, Poll::Ready)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        REPLIES.with_borrow_mut(|replies| replies.remove(&self.0));
    }
}
