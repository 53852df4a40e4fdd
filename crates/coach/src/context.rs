//! What a job works with: searches that run in slices, and a way to answer before it has finished.
//!
//! Jobs are `async` only so that the compiler writes their state machines. They wait for nothing:
//! each one pauses before every slice of a search, and goes on when it is next polled.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use freecell_protocol::Answer;
use freecell_rules::Position;
use freecell_solver::{Options, sliced::Search};
use futures_lite::future::yield_now;

use crate::{budgets, notebook::Notebook};

/// The work done by all jobs, what they have found of the last game, and the answers of the step under way.
#[derive(Default)]
pub(crate) struct Context {
    searched: Cell<u64>,
    notebook: RefCell<Option<Rc<Notebook>>>,
    said: RefCell<Vec<Answer>>,
}

impl Context {
    /// Runs a search of this position to its end, over as many steps as that takes.
    pub(crate) async fn search(&self, position: &Position, options: Options) -> Search {
        let options = options.memory(budgets::SEARCH_MEMORY);
        self.finish(Search::new(position, options)).await
    }

    /// The same for a search that is already set up.
    pub(crate) async fn finish(&self, mut search: Search) -> Search {
        while !self.slice(&mut search, Search::advance).await {}
        search
    }

    /// The same for a proof, which starts from those of its notebook and adds to them.
    pub(crate) async fn prove(&self, notebook: &Notebook, mut search: Search) -> Search {
        while !self.slice_of_proof(notebook, &mut search).await {}
        search
    }

    /// One step of [`Context::prove`]. Returns whether the search is finished.
    pub(crate) async fn slice_of_proof(&self, notebook: &Notebook, search: &mut Search) -> bool {
        let advance = |search: &mut Search, positions| notebook.advance(search, positions);
        self.slice(search, advance).await
    }

    /// Ends the current step, and begins the next with a slice of this search. Returns whether the
    /// search is finished.
    async fn slice(
        &self,
        search: &mut Search,
        advance: impl FnOnce(&mut Search, u64) -> bool,
    ) -> bool {
        yield_now().await;
        let before = search.positions();
        let finished = advance(search, budgets::SLICE);
        self.searched
            .set(self.searched() + search.positions() - before);
        finished
    }

    /// What is known of the game that begins here. Only the last game's is kept for later jobs.
    pub(crate) fn notebook(&self, start: &Position) -> Rc<Notebook> {
        let mut last = self.notebook.borrow_mut();
        last.take_if(|notebook| !notebook.serves(start));
        Rc::clone(last.get_or_insert_with(|| Rc::new(Notebook::new(start))))
    }

    /// The positions searched so far, by all jobs together.
    pub(crate) fn searched(&self) -> u64 {
        self.searched.get()
    }

    /// Gives an answer that is not the job's last.
    pub(crate) fn say(&self, answer: Answer) {
        self.said.borrow_mut().push(answer);
    }

    /// What was said since the last call.
    pub(crate) fn take_said(&self) -> Vec<Answer> {
        self.said.take()
    }
}
