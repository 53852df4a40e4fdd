//! Whatever is imported can be counted, resumed, merged, exported and imported again.

#![no_main]

use freecell_game::Day;
use freecell_rules::Rules;
use freecell_saves::{Now, Saves, Transfer, testing::FakeStorage};

/// Imports a file on a new device, and exports everything.
fn import_and_export(file: &str) -> Option<(Saves, String)> {
    let mut storage = FakeStorage::default();
    let (tab, local) = storage.open_tab();
    let mut saves = Saves::start(1, local);
    let settle = |storage: &mut FakeStorage, saves: &mut Saves| loop {
        for request in saves.take_requests() {
            storage.run(0, tab, request);
        }
        match storage.next_reply(0) {
            Some((_, reply)) => saves.receive(reply),
            None => break,
        }
    };
    storage.choose_file(0, tab, file);
    settle(&mut storage, &mut saves);
    match saves.transfer() {
        Some(Transfer::Imported(imported)) => assert!(imported.stored),
        Some(Transfer::ImportFailed(_)) => return None,
        unfinished => panic!("{unfinished:?}"),
    }
    saves.export(Day::default());
    settle(&mut storage, &mut saves);
    Some((saves, storage.downloads.remove(0).1))
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    let Some((mut saves, exported)) = import_and_export(file) else {
        return;
    };
    assert_eq!(import_and_export(&exported).unwrap().1, exported);
    let library = &mut saves.library;
    let stats = library.games().stats(Rules::FREECELL);
    assert!(stats.streaks.alone.best <= stats.streaks.all.best);
    assert!(stats.streaks.all.best <= stats.all.wins.count);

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
