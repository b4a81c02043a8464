//! The id, title and hint of each habit.

use crate::engine::check::symptoms::Diagnosis;
use crate::text::Text;

pub enum Habit {
    NoOutput,
    /// With the file's name, if it is known.
    UsesFiles(Option<String>),
    IgnoresInput,
    ReadsTestCount,
    ExitStatus(i32),
    Spacing,
    EndlessLoop,
    SeveralReaders,
    Python2,
}

impl From<Habit> for Diagnosis {
    fn from(habit: Habit) -> Self {
        let (id, title, hint) = match habit {
            Habit::NoOutput => (
                "no-output",
                Text::new("The program prints nothing", "Le programme n'affiche rien"),
                Text::new(
                    "It ended without an error on every input tried, and printed nothing. Is your main function called? Is the answer printed, and not only returned? Is a buffered writer flushed?",
                    "Sur chaque entrée essayée, il s'est terminé sans erreur et sans rien afficher. Votre fonction principale est-elle appelée ? La réponse est-elle affichée, et pas seulement renvoyée ? Le tampon de sortie est-il vidé (flush) ?",
                ),
            ),
            Habit::UsesFiles(name) => (
                "uses-files",
                Text::new(
                    "The program uses a file instead of the standard streams",
                    "Le programme utilise un fichier au lieu de l'entrée et de la sortie standard",
                ),
                text!(
                    "A judge gives the input on standard input, as if typed, and reads what is printed. Remove what opens {file}.",
                    "Un juge donne l'entrée sur l'entrée standard, comme si on la tapait, et lit ce qui est affiché. Retirez ce qui ouvre {file}.",
                    file = name
                        .map_or(Text::new("a file", "un fichier"), |name| Text::same(format!("`{name}`")))
                ),
            ),
            Habit::IgnoresInput => (
                "ignores-input",
                Text::new(
                    "The program prints the same whatever the input",
                    "Le programme affiche la même chose quelle que soit l'entrée",
                ),
                Text::new(
                    "Is the example written in your source, instead of being read? If you do read the input, print what you have read on standard error, and see where it stops mattering.",
                    "L'exemple est-il écrit dans votre code au lieu d'être lu ? Si vous lisez bien l'entrée, affichez sur la sortie d'erreur ce que vous avez lu, et cherchez où cela cesse de compter.",
                ),
            ),
            Habit::ReadsTestCount => (
                "reads-test-count",
                Text::new(
                    "The program expects a number of tests first",
                    "Le programme attend d'abord un nombre de tests",
                ),
                Text::new(
                    "It is right once a line `1` is put before the input. Here an input holds a single test: remove that first read, and its loop.",
                    "Il est juste dès qu'on met une ligne `1` avant l'entrée. Ici, une entrée ne contient qu'un test : retirez cette première lecture, et sa boucle.",
                ),
            ),
            Habit::ExitStatus(code) => (
                "exit-status",
                Text::new(
                    "The answer is right, but the exit status is not 0",
                    "La réponse est juste, mais le code de sortie n'est pas 0",
                ),
                text!(
                    "The program ends with status {code}, which a judge takes for a crash. In C and C++, write `int main` and end it with `return 0`. Elsewhere, look for an `exit` with another number.",
                    "Le programme se termine avec le code {code}, qu'un juge prend pour un plantage. En C et C++, écrivez `int main` et finissez par `return 0`. Ailleurs, cherchez un `exit` avec un autre nombre."
                ),
            ),
            Habit::Spacing => (
                "spacing",
                Text::new(
                    "The answer is right, but for spaces and line breaks",
                    "La réponse est juste, aux espaces et aux retours à la ligne près",
                ),
                Text::new(
                    "A judge compares line by line. Look at what stands between two values, and at where each line ends.",
                    "Un juge compare ligne par ligne. Regardez ce qui sépare deux valeurs, et où finit chaque ligne.",
                ),
            ),
            Habit::EndlessLoop => (
                "endless-loop",
                Text::new("A loop seems never to end", "Une boucle semble ne jamais finir"),
                Text::new(
                    "An input this small needs no time at all. For each loop, ask what changes from one turn to the next, and whether that brings it closer to stopping.",
                    "Une si petite entrée ne demande presque aucun temps. Pour chaque boucle, demandez-vous ce qui change d'un tour à l'autre, et si cela la rapproche de son arrêt.",
                ),
            ),
            Habit::SeveralReaders => (
                "several-readers",
                Text::new(
                    "Input is lost between two readers",
                    "Une partie de l'entrée se perd entre deux objets de lecture",
                ),
                Text::new(
                    "A reader such as a `Scanner` takes far more than the line that you ask for, and the next one finds nothing left. Make a single reader, and use it for every read.",
                    "Un objet de lecture comme `Scanner` prend bien plus que la ligne demandée, et le suivant ne trouve plus rien. N'en créez qu'un seul, et servez-vous-en pour toutes les lectures.",
                ),
            ),
            Habit::Python2 => (
                "python-2",
                Text::new("The program is written for Python 2", "Le programme est écrit pour Python 2"),
                Text::new(
                    "It is run with Python 3. Write `print(…)`, `input()` for `raw_input()`, `range` for `xrange`, and `//` to divide integers.",
                    "Il est exécuté avec Python 3. Écrivez `print(…)`, `input()` au lieu de `raw_input()`, `range` au lieu de `xrange`, et `//` pour diviser des entiers.",
                ),
            ),
        };
        Self { id: id.into(), title, hint }
    }
}
