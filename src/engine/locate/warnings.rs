//! The warnings of a C or C++ compiler that mean a bug.

use super::place::{Evidence, Phrasebook, Place, captures, look_up};
use super::syntax::Tree;
use super::variables::Variables;
use crate::engine::language::messages::{Severity, diagnostics};
use crate::text::Text;

/// In the words of GCC and Clang.
#[rustfmt::skip]
pub(super) const WARNINGS: &Phrasebook = &[
    (r"assignment used as truth value|result of an assignment as a condition",
        "this test holds `=`, which stores a value; `==` compares", "ce test contient `=`, qui range une valeur ; c'est `==` qui compare"),
    (r"do not have their mathematical meaning", "`a < b < c` does not test that `b` lies between the two", "`a < b < c` ne teste pas que `b` est entre les deux"),
    (r"empty body", "the `;` right after the test is all that it controls", "le `;` placé juste après le test est tout ce qu'il commande"),
    (r"this '(\w+)' clause does not guard|not part of the previous '(\w+)'",
        "without braces, this `$1` controls one statement only, whatever the indentation", "sans accolades, ce `$1` ne commande qu'une instruction, quelle que soit l'indentation"),
    (r"statement (?:with|has) no effect|comparison result unused|value computed is not used", "a value is computed here, and nothing is done with it", "une valeur est calculée ici, et rien n'en est fait"),
    (r"format '([^']+)' expects argument of type '([^']+)', but argument \d+ has type '((?:int|long long int|long int|double|float|char)(?: ?\*)?)'",
        "`$1` needs a value of type `$2`, but is given one of type `$3`", "`$1` attend une valeur de type `$2`, mais en reçoit une de type `$3`"),
    (r"format specifies type '([^']+)' but the argument has type '((?:int|long long|long|double|float|char)(?: ?\*)?)'",
        "the format needs a value of type `$1`, but is given one of type `$2`", "le format attend une valeur de type `$1`, mais en reçoit une de type `$2`"),
    (r"overflow in|changes value from", "this value does not fit in its type", "cette valeur ne tient pas dans son type"),
    (r"comparison with string literal|comparison against a string literal|comparison between two arrays",
        "`==` compares the addresses of these strings, not their letters", "`==` compare les adresses de ces chaînes, pas leurs lettres"),
    (r"comparison between pointer and integer", "a character is compared with a string: `'a'` is a character, and `\"a\"` a string", "un caractère est comparé à une chaîne : `'a'` est un caractère, et `\"a\"` une chaîne"),
    (r"multi-character character constant", "single quotes hold one character only", "des apostrophes ne contiennent qu'un seul caractère"),
    (r"(?:is always|always evaluates to) (?:true|false)", "this comparison always gives the same result", "cette comparaison donne toujours le même résultat"),
    (r"address of local variable|reference to local variable|stack memory associated with local",
        "a local variable is returned by address, but ends with its function", "une variable locale est renvoyée par son adresse, mais disparaît avec sa fonction"),
    (r"'memset' used with length equal to number of elements|argument to 'sizeof' in|'sizeof' on array function parameter",
        "this size is not that of the whole array, in bytes", "cette taille n'est pas celle du tableau entier, en octets"),
    (r"operation on '([^']+)' may be undefined", "`$1` is changed and used in one expression, in no set order", "`$1` est modifié et utilisé dans la même expression, sans ordre défini"),
    (r"no return statement|control reaches end of non-void|does not return a value",
        "this function should return a value, but can reach its end without a `return`", "cette fonction doit renvoyer une valeur, mais peut arriver à sa fin sans `return`"),
    (r"may fall through", "without a `break`, this case runs on into the next", "sans `break`, ce cas continue dans le suivant"),
];

pub fn places(tree: &Tree, file: &str, messages: &str) -> Vec<Place> {
    let messages = messages.replace(['‘', '’'], "'");
    let warnings =
        diagnostics(&messages, file).into_iter().filter(|warning| warning.severity == Severity::Warning);
    let told = warnings.filter_map(|warning| {
        let plain = || {
            look_up(WARNINGS, &warning.message)
                .map(|message| Place::new(warning.line, Evidence::Warning, message))
        };
        unset(tree, warning.line, &warning.message).or_else(plain)
    });
    told.collect()
}

/// A variable that is read before it is set, told where it is declared.
fn unset(tree: &Tree, line: usize, warning: &str) -> Option<Place> {
    let [name, certainty] = captures(r"'(\w+)(?:\[[^']*)?' (is|may be) (?:used )?uninitialized", warning)?;
    let variables = Variables::of(tree);
    let named = || tree.nodes().filter(|node| node.kind() == "identifier" && node.text() == name);
    let declared = named().filter(|node| node.line() == line).find_map(|node| variables.used(node))?.name;
    // "May be" is mostly said of a variable that a loop is sure to set. It counts if the first use is not a setting.
    let first =
        named().find(|&node| variables.used(node).is_some_and(|variable| variable.name == declared))?;
    let whole = [first].into_iter().chain(first.ancestors()).find(|node| !node.is_base())?;
    let parent = whole.parent()?;
    let is_updated = parent.kind() == "update_expression"
        || parent.assignment().is_some_and(|parts| {
            parts.sign() != "=" || parts.right.subtree().any(|node| node.text() == name)
        });
    if certainty == "may be" && (whole.is_target() && !is_updated || parent.is_list()) {
        return None;
    }
    let message = text!(
        "`{name}` starts with no value, and line {line} can read it before it has one",
        "`{name}` n'a pas de valeur au départ, et la ligne {line} peut le lire avant qu'il en ait une"
    );
    let question = Text::new("What should it hold at first?", "Que devrait-il contenir au départ ?");
    Some(Place::new(declared.line(), Evidence::Warning, message).asking(question))
}
