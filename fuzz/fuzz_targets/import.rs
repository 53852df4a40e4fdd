//! Whatever is imported can be counted, resumed, merged, exported and imported again.

#![no_main]

use freecell_game::Day;
use freecell_saves::{Library, Now, Transfer, testing::FakeStorage};

/// Imports a file on a new device, and exports everything.
fn import_and_export(file: &str) -> Option<(Library, String)> {
    let mut storage = FakeStorage::default();
    let (tab, local) = storage.open_tab();
    let mut library = Library::start(1, local);
    let settle = |storage: &mut FakeStorage, library: &mut Library| loop {
        for request in library.take_requests() {
            storage.run(0, tab, request);
        }
        match storage.next_reply(0) {
            Some((_, reply)) => library.receive(reply),
            None => break,
        }
    };
    storage.choose_file(0, tab, file);
    settle(&mut storage, &mut library);
    match library.transfer() {
        Some(Transfer::Imported(imported)) => assert!(imported.stored),
        Some(Transfer::ImportFailed(_)) => return None,
        unfinished => panic!("{unfinished:?}"),
    }
    library.export(Day::default());
    settle(&mut storage, &mut library);
    Some((library, storage.downloads.remove(0).1))
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    let Some((mut library, exported)) = import_and_export(file) else {
        return;
    };
    assert_eq!(import_and_export(&exported).unwrap().1, exported);
    let stats = library.games().stats();
    assert!(stats.streak_alone.best <= stats.streak.best);
    assert!(stats.streak.best <= stats.all.wins.count);

    for record in library.games().records() {
        let mut merged = record.clone();
        merged.merge(record);
        assert_eq!(&merged, record);
    }
    let unfinished = library.games().unfinished();
    let lines = Vec::from_iter(unfinished.iter().map(|found| found.id()));
    for line in lines {
        // Resuming one line can replace another that it continues.
        if library.games().line(&line).is_some() {
            let mut session = library.resume(Now::default(), &line).unwrap();
            session.change(Now::default(), |game| game.undo());
            assert_eq!(session.line().unwrap().moves(), session.game().played());
        }
    }
});
