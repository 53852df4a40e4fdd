//! A browser's storage in memory, shared by any number of tabs, which can be made slow or failing.
//!
//! Hand each tab's requests to [`FakeStorage::run`], and give each tab the replies that
//! [`FakeStorage::next_reply`] has for it.

use std::collections::BTreeMap;

use freecell_game::Millis;

use crate::{Database, DatabaseRequest, Row, RowChange, StorageReply, StorageRequest};

/// Names one page load. A reload takes a new one.
pub type Tab = usize;

/// What is wrong with storage. It can be changed at any time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    /// `localStorage` refuses writes.
    pub local_full: bool,
    /// The databases refuse writes.
    pub database_full: bool,
    /// Every transaction fails.
    pub database_fails: bool,
    /// No transaction ends for as long as this is set.
    pub database_hangs: bool,
    /// How long a transaction takes.
    pub database_delay: Millis,
    /// How long other tabs take to hear of a write to `localStorage`.
    pub event_delay: Millis,
}

/// One origin's storage on one device.
#[derive(Clone, Debug, Default)]
pub struct FakeStorage {
    /// What is wrong with it.
    pub faults: Faults,
    /// `localStorage`.
    pub local: BTreeMap<String, String>,
    /// The rows of each [`Database`], by id.
    pub databases: [BTreeMap<String, Row>; 3],
    /// The name and text of each file that was exported.
    pub downloads: Vec<(String, String)>,
    /// Whether the browser was asked never to evict it.
    pub is_persistent: bool,
    tabs: Vec<TabState>,
    /// In the order in which they were asked for.
    pending: Vec<Pending>,
}

#[derive(Clone, Debug, Default)]
struct TabState {
    is_open: bool,
    is_frozen: bool,
    chosen_file: Option<String>,
}

#[derive(Clone, Debug)]
struct Pending {
    due: Millis,
    tab: Tab,
    what: Work,
}

#[derive(Clone, Debug)]
enum Work {
    Reply(StorageReply),
    /// It takes effect when it ends, so closing the tab cuts it short.
    Transaction(Database, DatabaseRequest),
}

impl FakeStorage {
    /// Opens a tab, and gives what its library starts from.
    pub fn open_tab(&mut self) -> (Tab, Vec<(String, String)>) {
        self.tabs.push(TabState {
            is_open: true,
            ..TabState::default()
        });
        (self.tabs.len() - 1, self.snapshot())
    }

    /// Closes a tab. Its transactions and timers are lost.
    pub fn close_tab(&mut self, tab: Tab) {
        self.tabs[tab].is_open = false;
        self.pending.retain(|pending| pending.tab != tab);
    }

    /// Puts a tab in the back/forward cache, or takes it out. Meanwhile it gets no reply and misses
    /// what other tabs write, and its transactions are aborted.
    pub fn set_frozen(&mut self, tab: Tab, frozen: bool) {
        self.tabs[tab].is_frozen = frozen;
        for pending in self.pending.iter_mut().filter(|it| frozen && it.tab == tab) {
            if let Work::Transaction(..) = pending.what {
                pending.what = Work::Reply(StorageReply::Database(None));
            }
        }
    }

    /// The player chooses a file to import.
    pub fn choose_file(&mut self, now: Millis, tab: Tab, text: &str) {
        self.tabs[tab].chosen_file = Some(text.to_owned());
        self.reply(now, tab, StorageReply::FileChosen(text.len() as u64));
    }

    /// Writes to `localStorage` or removes from it, and tells every tab but the `writer`.
    pub fn set_local(&mut self, now: Millis, writer: Option<Tab>, key: &str, text: Option<&str>) {
        let old = match text {
            Some(text) => self.local.insert(key.into(), text.into()),
            None => self.local.remove(key),
        };
        for tab in (0..self.tabs.len()).filter(|_| old.as_deref() != text) {
            if Some(tab) != writer && self.tabs[tab].is_open && !self.tabs[tab].is_frozen {
                let (key, text) = (key.into(), text.map(String::from));
                // Events keep their order, even if the delay has just been shortened.
                let events = self.pending.iter().filter(|pending| {
                    matches!(pending.what, Work::Reply(StorageReply::LocalChanged { .. }))
                });
                let due = events.fold(now + self.faults.event_delay, |due, it| due.max(it.due));
                self.reply(due, tab, StorageReply::LocalChanged { key, text });
            }
        }
    }

    /// Runs a tab's request at the steady time `now`, which is the same for all tabs.
    pub fn run(&mut self, now: Millis, tab: Tab, request: StorageRequest) {
        match request {
            StorageRequest::ReadLocal => self.reply(now, tab, StorageReply::Local(self.snapshot())),
            StorageRequest::WriteLocal { key, text } => {
                let stored = !self.faults.local_full;
                if stored {
                    self.set_local(now, Some(tab), &key, Some(&text));
                }
                self.reply(now, tab, StorageReply::LocalWritten { key, stored });
            }
            StorageRequest::RemoveLocal { key, text } => {
                if self.local.get(&key) == Some(&text) {
                    self.set_local(now, Some(tab), &key, None);
                }
            }
            StorageRequest::Database(database, request) => self.pending.push(Pending {
                due: now + self.faults.database_delay,
                tab,
                what: Work::Transaction(database, request),
            }),
            StorageRequest::Timer(timer, delay) => {
                self.reply(now + delay, tab, StorageReply::Timer(timer));
            }
            StorageRequest::ReadFile => {
                let text = self.tabs[tab].chosen_file.take();
                self.reply(now, tab, StorageReply::FileRead(text));
            }
            StorageRequest::Persist => self.is_persistent = true,
            StorageRequest::OfferFile { name, text } => {
                self.downloads.push((name, text));
                self.reply(now, tab, StorageReply::FileOffered(true));
            }
        }
    }

    /// When the next reply is due. While the database fails, there is always another attempt.
    pub fn next_due(&self) -> Option<Millis> {
        self.next().map(|index| self.pending[index].due)
    }

    /// The earliest reply that is due by `now`, and the tab that it is for.
    pub fn next_reply(&mut self, now: Millis) -> Option<(Tab, StorageReply)> {
        let index = self
            .next()
            .filter(|&index| self.pending[index].due <= now)?;
        let Pending { tab, what, .. } = self.pending.remove(index);
        let reply = match what {
            Work::Reply(reply) => reply,
            Work::Transaction(database, request) => {
                StorageReply::Database(self.transact(database, request))
            }
        };
        Some((tab, reply))
    }

    fn next(&self) -> Option<usize> {
        let can_end = |pending: &Pending| {
            let hangs = self.faults.database_hangs && matches!(pending.what, Work::Transaction(..));
            !hangs && !self.tabs[pending.tab].is_frozen
        };
        let indexes = (0..self.pending.len()).filter(|&index| can_end(&self.pending[index]));
        indexes.min_by_key(|&index| self.pending[index].due)
    }

    fn transact(&mut self, database: Database, request: DatabaseRequest) -> Option<Vec<Row>> {
        let rows = &mut self.databases[database as usize];
        match request {
            _ if self.faults.database_fails => None,
            DatabaseRequest::Find(game) => {
                let found = rows.values().filter(|row| row.game.as_ref() == Some(&game));
                Some(found.cloned().collect())
            }
            DatabaseRequest::Page { after, count } => {
                let rest = rows.range(after.clone().unwrap_or_default()..);
                let rest = rest.filter(|(id, _)| Some(*id) != after.as_ref());
                Some(
                    rest.take(count as usize)
                        .map(|(_, row)| row.clone())
                        .collect(),
                )
            }
            DatabaseRequest::Change(_) if self.faults.database_full => None,
            DatabaseRequest::Change(changes) => {
                for change in changes {
                    let stored = rows.get(change.id()).cloned();
                    for change in change.given(stored) {
                        match change {
                            RowChange::Put(row) => rows.insert(row.id.clone(), row),
                            RowChange::Delete(row) => rows.remove(&row.id),
                        };
                    }
                }
                Some(Vec::new())
            }
        }
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        self.local.clone().into_iter().collect()
    }

    fn reply(&mut self, due: Millis, tab: Tab, reply: StorageReply) {
        let what = Work::Reply(reply);
        self.pending.push(Pending { due, tab, what });
    }
}
