//! The worker of other systems, which works on this one too.

use super::*;
use crate::host::run::portable::{self, Worker};
use crate::host::run::worker::{Job, Role, Setup};

#[test]
fn it_tells_the_endings_apart_and_confines_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let setup = Setup { role: Role::Program, folder: folder.path().into(), ..Setup::for_command() };
    let mut worker = Worker::open(&setup).unwrap();
    let mut run = |script: &str, milliseconds| {
        let limits = Limits { cpu: Duration::from_millis(milliseconds), memory: MIB };
        let job = Job::new(words!["/bin/sh", "-c", script], limits);
        worker.run(&job, b"in\n").unwrap().judged(limits)
    };
    assert_eq!(printed(run("cat; touch left", 60_000)), "in\n");
    assert_eq!(printed(run("ls", 60_000)), "");
    let crashed = run("echo why >&2; exit 3", 60_000);
    assert_eq!((crashed.termination, &*crashed.stderr), (Termination::Crashed(Crash::Code(3)), "why\n"));
    assert_eq!(run("sleep 600", 50).termination, Termination::TimeLimit);
    assert_eq!(run("yes", 60_000).termination, Termination::OutputLimit);
    assert!(
        worker
            .run_warm(&Job::new(words!["/bin/true"], Limits { cpu: Duration::ZERO, memory: 0 }), b"")
            .unwrap()
            .is_none()
    );
    assert!(worker.is_reusable() && portable::confinement_available().is_err());
}
