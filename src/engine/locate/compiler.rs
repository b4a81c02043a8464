//! The compiler's first error, in one plain sentence.

use super::place::{Evidence, Phrasebook, Place, look_up, surest};
use crate::engine::language::messages::{Severity, diagnostics};
use crate::engine::program::Source;
use crate::text::Text;

/// In the words of GCC, Clang, Python, javac and Node, and for the commonest, of the other languages.
#[rustfmt::skip]
pub(super) const ERRORS: &Phrasebook = &[
    (r"'(cout|cin|endl|string|vector|queue|pair|map|set|sort)' (?:was not declared|does not name|is not a member)",
        "`$1` is unknown here: its `#include` is missing, or `using namespace std;`",
        "`$1` est inconnu ici : il manque son `#include`, ou `using namespace std;`"),
    (r"'([^']+)'[^;]*(?:undeclared|not declared)[^;]*; did you mean '([^']+)'|undeclared identifier '([^']+)'; did you mean '([^']+)'",
        "`$1` is not declared here, but `$2` is: is it a typing mistake?",
        "`$1` n'est pas déclaré ici, mais `$2` l'est : est-ce une faute de frappe ?"),
    (r"'([^']+)' (?:undeclared|was not declared|has not been declared|does not name a type)|(?:undeclared identifier|unknown type name) '([^']+)'|symbol: +\w+ (\w+)|cannot find \w+ `(\w+)`|^undefined: (\w+)|The name `(\w+)' does not exist|Unbound value (\w+)",
        "`$1` is unknown here: check its spelling, and that it is declared above, in this block or one around it",
        "`$1` est inconnu ici : vérifiez son orthographe, et qu'il est déclaré plus haut, dans ce bloc ou un bloc qui l'entoure"),
    (r"cannot find symbol",
        "a name is unknown here: check its spelling, its declaration and the imports",
        "un nom est inconnu ici : vérifiez son orthographe, sa déclaration et les imports"),
    (r"expected (?:',' or )?[`'];[`']|';' expected|; expected|expecting .*\x22;\x22|Expected \x22;\x22|expected initializer before",
        "a `;` is missing at the end of a statement", "il manque un `;` à la fin d'une instruction"),
    (r"expected '\}'|at end of input|reached end of file|Unexpected end of input|unclosed delimiter",
        "the file ends while a `{` is still open: a `}` is missing above",
        "le fichier se termine alors qu'une `{` est encore ouverte : il manque une `}` plus haut"),
    (r"'([(\[{])' was never closed", "this `$1` is never closed", "le signe `$1` n'est jamais refermé"),
    (r"unmatched '(.)'|expected declaration before '(\})'|extraneous closing brace \('(\})'",
        "this `$1` closes nothing", "le signe `$1` ne referme rien"),
    (r"expected '([)\]])'|'([)\]])' expected|missing ([)\]]) after|Expected \x22([)\]])\x22",
        "a `$1` is missing: count the brackets on this line", "il manque le signe `$1` : comptez les parenthèses et les crochets de cette ligne"),
    (r"does not match opening parenthesis", "a bracket is closed by one of another kind", "une parenthèse ou un crochet est refermé par un signe d'une autre sorte"),
    (r"expected ':'", "a `:` is missing at the end of this line", "il manque `:` à la fin de cette ligne"),
    (r"expected an indented block", "this line should be indented, since the one before it ends with `:`", "cette ligne devrait être indentée, car la précédente se termine par `:`"),
    (r"unexpected indent|unindent does not match", "this line is not lined up with those of its block", "cette ligne n'est pas alignée avec celles de son bloc"),
    (r"inconsistent use of tabs", "the indentation mixes tabs and spaces: use one or the other", "l'indentation mélange tabulations et espaces : choisissez les unes ou les autres"),
    (r"Maybe you meant '=='|cannot assign to|lvalue required as left operand|expression is not assignable|Invalid left-hand side",
        "`=` stores a value, and what is on its left cannot hold one: to compare, write `==`",
        "`=` range une valeur, et ce qui est à sa gauche ne peut pas en recevoir : pour comparer, écrivez `==`"),
    (r"Missing parentheses in call to 'print'", "in Python 3, `print` needs brackets: `print(…)`", "en Python 3, `print` demande des parenthèses : `print(…)`"),
    (r"forgot a comma", "a comma or an operator is missing between two values", "il manque une virgule ou un opérateur entre deux valeurs"),
    (r"unterminated (?:triple-quoted )?string|EOL while scanning|missing terminating|unclosed (?:string|character) literal",
        "a quote is opened and never closed", "un guillemet est ouvert et jamais refermé"),
    (r"stray '\\|invalid (?:non-printable )?character|illegal character|extended character",
        "this line holds a character that is not code, such as a curly quote from a word processor: type it again",
        "cette ligne contient un caractère qui n'est pas du code, comme un guillemet de traitement de texte : retapez-la"),
    (r"'else' without|Unexpected token 'else'",
        "this `else` follows no `if`: look above for missing braces, or a `;` after the test",
        "ce `else` ne suit aucun `if` : cherchez plus haut des accolades manquantes, ou un `;` après le test"),
    (r"'(return|break|continue)' (?:outside|not properly)|(break|continue) statement not within",
        "this `$1` is outside the function or the loop that it is meant for", "ce `$1` est en dehors de la fonction ou de la boucle à laquelle il est destiné"),
    (r"(?:redeclaration|redefinition|conflicting declaration)(?: of)? '([^']+)'|variable (\w+) is already defined|'(\w+)' has already been declared",
        "`$1` is declared twice", "`$1` est déclaré deux fois"),
    (r"'([^']+)' redeclared as different|reference to '([^']+)' is ambiguous",
        "the name `$1` is already taken, perhaps by the library: choose another", "le nom `$1` est déjà pris, peut-être par la bibliothèque : choisissez-en un autre"),
    (r"too (?:few|many) arguments|no matching (?:member )?function|cannot be applied to given types|no suitable method",
        "this call's arguments do not fit the function: check their number and their types",
        "les arguments de cet appel ne conviennent pas à la fonction : vérifiez leur nombre et leur type"),
    (r"has no member named '([^']+)'|no member named '([^']+)'", "this value has nothing named `$1`: check the spelling, and the value's type", "cette valeur n'a rien qui s'appelle `$1` : vérifiez l'orthographe, et le type de la valeur"),
    (r"comparison between pointer and integer|'const char ?\*' to 'char'",
        "a character is mixed with a string: `'a'` is a character, and `\"a\"` a string", "un caractère est confondu avec une chaîne : `'a'` est un caractère, et `\"a\"` une chaîne"),
    (r"no match for 'operator([^']+)'|to binary operator ?'?([^' ]+)|bad operand types for binary operator '([^']+)'",
        "`$1` cannot be used between values of these types", "`$1` ne peut pas s'employer entre des valeurs de ces types"),
    (r"subscripted value|for array subscript|array required", "what is indexed here is not an array, or the index is not a whole number", "ce qui est indexé ici n'est pas un tableau, ou l'indice n'est pas un entier"),
    (r"incompatible types|cannot convert|invalid conversion|could not convert|Cannot implicitly convert|This expression has type|mismatched types|incomparable types",
        "a value here is not of the type that its place needs", "une valeur n'a pas ici le type attendu à sa place"),
    (r"declared (?:and|but) not used: (\w+)|(\w+) declared (?:and|but) not used|\x22(\S+)\x22 imported and not used",
        "`$1` is never used, and Go refuses that", "`$1` n'est jamais utilisé, et Go le refuse"),
    (r"cannot assign twice to immutable variable `(\w+)`|cannot borrow `(\w+)` as mutable, as it is not declared",
        "`$1` is changed here, so it must be declared with `let mut`", "`$1` est modifié ici : il faut le déclarer avec `let mut`"),
    (r"missing return statement|^missing return$|not all code paths return", "this function can reach its end without a `return`", "cette fonction peut arriver à sa fin sans `return`"),
    (r"variable (\w+) might not have been initialized", "`$1` may be read here before it has a value", "`$1` peut être lu ici avant d'avoir une valeur"),
    (r"from a static context", "`main` is static, so what it uses must be declared `static` too", "`main` est statique : ce qu'il utilise doit aussi être déclaré `static`"),
    (r"unreported exception (\w+)", "this call can throw `$1`: add `throws $1` to the method", "cet appel peut lever `$1` : ajoutez `throws $1` à la méthode"),
    (r"(\S+): No such file or directory|'([^']+)' file not found", "there is no header named `$1` here", "il n'y a pas ici d'en-tête nommé `$1`"),
    (r"[Ss]yntax ?[Ee]rror.*(?:[Uu]nexpected|invalid syntax)|^Syntax error|Unexpected symbol",
        "this line cannot be read: look for a sign that is missing or misplaced, here or just above",
        "cette ligne est illisible : cherchez un signe manquant ou mal placé, ici ou juste au-dessus"),
];

/// The place of the first error. Later ones often only follow from it.
pub fn compile_error(source: &Source, messages: &str) -> Vec<Place> {
    let messages = messages.replace(['‘', '’'], "'");
    let mut errors = diagnostics(&messages, &source.name).into_iter();
    let Some(error) = errors.find(|error| error.severity == Severity::Error) else { return Vec::new() };
    // javac names the symbol three lines below.
    let symbol = messages.lines().find(|line| line.trim_start().starts_with("symbol:"));
    let words = symbol.filter(|_| error.message.contains("cannot find symbol")).unwrap_or(&error.message);
    let message = look_up(ERRORS, words).unwrap_or_else(|| {
        let words = &error.message;
        text!("the first error is here: `{words}`", "la première erreur est ici : `{words}`")
    });
    let place =
        Place::new(line_at_fault(source, error.line, error.column, &message), Evidence::Compiler, message);
    surest([place], &source.text)
}

/// A missing `;` is often noticed only at the first word of the next line.
fn line_at_fault(source: &Source, line: usize, column: Option<usize>, message: &Text) -> usize {
    let lines: Vec<_> = source.text.lines().take(line).collect();
    let Some((last, above)) = lines.split_last() else { return line };
    let margin = &last[..last.len() - last.trim_start().len()];
    // GCC counts a tab as up to eight columns.
    let opens_the_line =
        column.is_some_and(|column| column <= margin.len() + 7 * margin.matches('\t').count() + 1);
    let is_code = |text: &&str| !text.trim().is_empty() && !text.trim_start().starts_with("//");
    match above.iter().rposition(is_code) {
        Some(index) if opens_the_line && message.en.starts_with("a `;`") => index + 1,
        _ => lines.len(),
    }
}
