//! Each guard, tried on something that the test has set up, with the same probe unconfined as a control.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use super::*;

/// Runs the statement on its input, with `target` as its argument, and says whether the system let it.
const PROBE: &str = "
import fcntl, mmap, os, resource, socket, subprocess, sys, threading
target = sys.argv[1]
try:
    exec(input())
    print('allowed')
except OSError:
    print('refused')";

struct Probes {
    free: Built,
    confined: Built,
}

impl Probes {
    fn new() -> Option<Self> {
        Some(Self { confined: built("probe.py", PROBE, Confinement::Strict)?, free: python(PROBE)? })
    }

    fn attempt(program: &Built, statement: &str, target: impl ToString, start: Start) -> Outcome {
        let target = target.to_string();
        program.run_with(&[&target], statement.as_bytes(), start).unwrap()
    }

    /// A fork and a fresh process enter confinement in different ways, and must fare the same.
    #[track_caller]
    fn when_confined(&self, statement: &str, target: impl ToString + Copy) -> String {
        let [warm, cold] = [Start::Warm, Start::Cold]
            .map(|start| printed(Self::attempt(&self.confined, statement, target, start)));
        assert_eq!(warm, cold, "{statement}");
        cold
    }

    #[track_caller]
    fn guard(&self, statement: &str, target: impl ToString + Copy) {
        assert_eq!(self.when_confined(statement, target), "refused\n", "{statement}");
        assert_eq!(
            printed(Self::attempt(&self.free, statement, target, Start::Warm)),
            "allowed\n",
            "{statement}"
        );
    }
}

#[test]
fn the_report_names_what_is_enforced() {
    if can_build("a.py", Confinement::Strict) {
        let enforced = confinement_available().unwrap();
        assert!(serde_json::to_value(&enforced).unwrap()["landlock_abi"].as_u64().unwrap() >= 1);
        assert!(enforced.describe().fr.contains(&format!("version {}", enforced.landlock_abi)));
    }
}

#[test]
fn other_files_are_out_of_reach() {
    let Some(probes) = Probes::new() else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("marks.txt");
    for statement in [
        "open(target).read()",
        "open(target, 'a')",
        "open(target + '.new', 'w')",
        "os.listdir(os.path.dirname(target))",
        "os.truncate(target, 0)",
        "os.open(target, os.O_RDONLY | os.O_TRUNC)",
        "os.chmod(target, 0o600)",
        "os.utime(target)",
        "os.link(target, 'mine')",
        "os.symlink(target, 'mine'); open('mine')",
        "os.rename(target, 'mine')",
        "os.remove(target)",
    ] {
        fs::write(&file, "20/20").unwrap();
        probes.guard(statement, file.to_str().unwrap());
    }
    probes.guard("open(__file__, 'a')", "");
}

#[test]
fn another_programs_source_is_out_of_reach() {
    let Some(probes) = Probes::new() else { return };
    let classmate = built("a.py", "print(__file__, end='')", Confinement::Strict).unwrap();
    probes.guard("open(target).read()", &printed(run(&classmate, "")));
}

#[test]
fn its_own_folder_and_threads_are_allowed() {
    let Some(probes) = Probes::new() else { return };
    for statement in [
        "open('a', 'w').write('x'); os.rename('a', 'b'); assert open('b').read() == 'x'; os.remove('b')",
        "thread = threading.Thread(target=int); thread.start(); thread.join()",
        "os.kill(os.getpid(), 0)",
        "import asyncio; asyncio.run(asyncio.sleep(0))",
        "import tempfile; tempfile.TemporaryFile().write(b'x')",
        "assert {'HOME', 'CARGO_MANIFEST_DIR'}.isdisjoint(os.environ)",
    ] {
        assert_eq!(probes.when_confined(statement, ""), "allowed\n", "{statement}");
    }
}

#[test]
#[ignore = "long"]
fn c_and_java_may_have_temporary_files() {
    for (name, source) in [
        (
            "a.cpp",
            "#include <cstdio>\nint main() { FILE *f = tmpfile(); fputc('k', f); rewind(f); putchar(fgetc(f)); }",
        ),
        ("a.c", "int putchar(int), tmpfile = 'k'; int main() { putchar(tmpfile); }"),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception {
                System.out.print(java.io.File.createTempFile(\"kkk\", null).getName().charAt(0)); } }",
        ),
    ] {
        let Some(program) = built(name, source, Confinement::Strict) else { continue };
        assert_eq!(printed(run(&program, "")), "k", "{name}");
    }
}

#[test]
fn a_crash_that_confinement_caused_says_so() {
    let Some(program) = built("a.py", "import os; exec(input())", Confinement::Strict) else { return };
    let says = |statement| {
        run(&program, statement).stderr.lines().find(|line| line.starts_with("dedale: ")).map(str::to_owned)
    };
    assert!(says("os.fork()").unwrap().contains("confinement refused a request"));
    assert!(says("open(__file__, 'a')").unwrap().contains("confinement refused access"));
    assert_eq!([says("1 / 0"), says("import absent")], [None, None]);

    let private = tempfile::tempdir().unwrap();
    fs::write(private.path().join("mine.py"), "").unwrap();
    let refusal =
        confinement::refusal("ModuleNotFoundError: No module named 'mine'", &[private.path().into()]);
    assert!(refusal.unwrap().en.contains("hid the module mine"));
}

#[test]
fn the_cache_cannot_be_written() {
    let Some(probes) = Probes::new() else { return };
    let Some(entry) = cache::Cache::open().and_then(|cache| cache.find_or_make(&"probe", |_| true)) else {
        return skip("there is no cache folder");
    };
    probes.guard("open(target, 'w')", entry.join("planted").to_str().unwrap());
}

#[test]
fn there_is_no_network() {
    let Some(probes) = Probes::new() else { return };
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    probes.guard("socket.socket().connect(('127.0.0.1', int(target)))", tcp.local_addr().unwrap().port());
    let datagram = "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', int(target)))";
    probes.guard(datagram, udp.local_addr().unwrap().port());
    probes.guard("socket.socketpair(type=socket.SOCK_DGRAM)", "");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("socket");
    let _unix = UnixListener::bind(&path).unwrap();
    probes.guard("socket.socket(socket.AF_UNIX).connect(target)", path.to_str().unwrap());
}

#[test]
fn other_processes_are_out_of_reach() {
    let Some(probes) = Probes::new() else { return };
    let mut bystander = Command::new("cat").env_clear().stdin(Stdio::piped()).spawn().unwrap();
    for statement in [
        "import signal; os.kill(int(target), signal.SIGCONT)",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, int(target))",
        "resource.prlimit(int(target), resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, int(target), 19)",
        "open(f'/proc/{target}/environ').read()",
        "open(f'/proc/{target}/cmdline').read()",
    ] {
        probes.guard(statement, bystander.id());
    }
    probes.guard("os.kill(os.getppid(), 0)", "");
    // Waiting closes its input, which ends it.
    assert!(bystander.wait().unwrap().success());
}

#[test]
fn no_process_can_be_started() {
    let Some(probes) = Probes::new() else { return };
    probes.guard("os.wait() if os.fork() else os._exit(0)", "");
    probes.guard("subprocess.run([sys.executable, '-c', ''])", "");
    probes.guard("os.posix_spawn(sys.executable, ['python', '-c', ''], os.environ); os.wait()", "");
}

#[test]
fn memory_and_disk_cannot_be_hoarded_out_of_sight() {
    let Some(probes) = Probes::new() else { return };
    probes.guard("os.memfd_create('hoard')", "");
    probes.guard("mmap.mmap(-1, 4096)", "");
    probes.guard("os.ftruncate(os.open('big', os.O_CREAT | os.O_WRONLY), 40 << 20)", "");
    let many =
        "import time; [open(str(n), 'w').truncate(20 << 20) for n in range(3)]; time.sleep(float(target))";
    assert_eq!(
        Probes::attempt(&probes.confined, many, 600, Start::Warm).termination,
        Termination::OutputLimit
    );
    assert_eq!(Probes::attempt(&probes.free, many, 0.1, Start::Warm).termination, Termination::Finished);
}

#[test]
fn a_compiler_cannot_read_other_files() {
    let secret = tempfile::NamedTempFile::new().unwrap();
    fs::write(&secret, "0").unwrap();
    let path = secret.path();
    for (name, source) in [
        ("a.c", format!("int main() {{ return\n#include {path:?}\n; }}")),
        ("a.cpp", format!("asm(R\"(.incbin {path:?})\"); int main() {{}}")),
        ("a.rs", format!("fn main() {{ print!(include_str!({path:?})) }}")),
    ] {
        if can_build(name, Confinement::Strict) {
            let is_built = |confinement| {
                matches!(compile(name, source.as_bytes(), confinement).unwrap(), Compiled::Ready(_))
            };
            assert_eq!([is_built(Confinement::None), is_built(Confinement::Strict)], [true, false], "{name}");
        }
    }
}
