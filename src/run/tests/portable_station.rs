//! The station of other systems, which works on this one too.

use super::*;
use crate::run::environment::Environment;
use crate::run::portable::{self, Station};
use crate::run::station::{Job, Role, Setup};

#[test]
fn it_tells_the_endings_apart_and_confines_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut station = Station::open(&Setup {
        role: Role::Program,
        folder: folder.path().into(),
        scratch: None,
        environment: Environment::inherited(),
        confined_to: None,
        fork_server: None,
    })
    .unwrap();
    let mut run = |script: &str, milliseconds| {
        let limits = Limits { cpu: Duration::from_millis(milliseconds), memory: MIB };
        let job =
            Job { command: vec!["/bin/sh".into(), "-c".into()], arguments: vec![script.into()], limits };
        station.run(&job, b"in\n").unwrap().judged(limits)
    };
    assert_eq!(printed(run("cat; touch left", 60_000)), "in\n");
    assert_eq!(printed(run("ls", 60_000)), "");
    let crashed = run("echo why >&2; exit 3", 60_000);
    assert_eq!((crashed.ending, &*crashed.stderr), (Ending::Crashed(Crash::Code(3)), "why\n"));
    assert_eq!(run("sleep 600", 50).ending, Ending::TimeLimit);
    assert_eq!(run("yes", 60_000).ending, Ending::OutputLimit);
    assert!(station.is_reusable() && portable::confinement_available().is_err());
}
