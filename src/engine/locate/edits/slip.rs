//! The kinds of slip, and for each a question that leads to it without giving the change away.

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Comparison,
    Condition,
    MissingCase,
    Formula,
    OffByOne,
    Constant,
    Characters,
    Variable,
    Order,
    Function,
    Update,
    Branch,
    Extra,
    Misplaced,
    Missing,
    Width,
    Size,
    Sharing,
    Unset,
    Reading,
    Conversion,
    Scope,
}

impl Slip {
    pub fn may_change_type(self) -> bool {
        matches!(self, Self::Variable | Self::Order | Self::Function)
    }

    pub fn question(self) -> Text {
        let (en, fr) = match self {
            Self::Comparison => (
                "What does this test give when its two sides are equal? And when one is just above the other?",
                "Que donne ce test quand ses deux côtés sont égaux ? Et quand l'un dépasse tout juste l'autre ?",
            ),
            Self::Condition => (
                "Say this condition aloud. On this input, is it true exactly when you mean it to be?",
                "Lisez cette condition à voix haute. Sur cette entrée, est-elle vraie exactement quand il le faut ?",
            ),
            Self::MissingCase => (
                "Does this condition check everything? Which case of this input slips through it?",
                "Cette condition vérifie-t-elle tout ? Quel cas de cette entrée lui échappe ?",
            ),
            Self::Formula => (
                "Work this line out by hand on this input. Does it give the value that you meant?",
                "Calculez cette ligne à la main sur cette entrée. Donne-t-elle la valeur que vous vouliez ?",
            ),
            Self::OffByOne => (
                "What are the first and the last value here? Do you count from 0 or from 1?",
                "Quelles sont ici la première et la dernière valeur ? Comptez-vous à partir de 0 ou de 1 ?",
            ),
            Self::Constant => (
                "Where does each constant on this line come from? Is it right for every input?",
                "D'où vient chaque constante de cette ligne ? Convient-elle à toutes les entrées ?",
            ),
            Self::Characters => (
                "Compare the characters on this line with the statement's. Are they the same, in the same order?",
                "Comparez les caractères de cette ligne à ceux de l'énoncé. Sont-ils les mêmes, dans le même ordre ?",
            ),
            Self::Variable => (
                "What does each name on this line stand for? Is each the one that you meant?",
                "Que représente chaque nom de cette ligne ? Est-ce chaque fois celui que vous vouliez ?",
            ),
            Self::Order => (
                "What comes first on this line, and what second? Does the rest of the program agree?",
                "Qu'est-ce qui vient en premier sur cette ligne, et en second ? Le reste du programme est-il d'accord ?",
            ),
            Self::Function => (
                "What exactly does the call on this line do? Is that what you need here?",
                "Que fait exactement l'appel de cette ligne ? Est-ce ce qu'il vous faut ici ?",
            ),
            Self::Update => (
                "What does this variable hold just before this line, and what should it hold just after?",
                "Que contient cette variable juste avant cette ligne, et que devrait-elle contenir juste après ?",
            ),
            Self::Branch => (
                "On this input, what runs right after this line, and how many times? Is that what you meant?",
                "Sur cette entrée, qu'est-ce qui s'exécute juste après cette ligne, et combien de fois ? Est-ce voulu ?",
            ),
            Self::Extra => (
                "What is this line for? Follow what it does on this input.",
                "À quoi sert cette ligne ? Suivez ce qu'elle fait sur cette entrée.",
            ),
            Self::Misplaced => (
                "When should this line run, and how many times? When does it?",
                "Quand cette ligne devrait-elle s'exécuter, et combien de fois ? Quand le fait-elle ?",
            ),
            Self::Missing => (
                "Is everything done here that should be, before the program goes on?",
                "Tout ce qui doit être fait ici l'est-il, avant que le programme continue ?",
            ),
            Self::Width => (
                "Which values can arise here? Can this type hold them all exactly?",
                "Quelles valeurs peuvent apparaître ici ? Ce type peut-il toutes les contenir exactement ?",
            ),
            Self::Size => (
                "How many places does the largest input need here?",
                "Combien de cases faut-il ici pour la plus grande entrée ?",
            ),
            Self::Sharing => (
                "Does this line make a copy, or another name for the same thing? Which do you need?",
                "Cette ligne fait-elle une copie, ou un autre nom pour la même chose ? Que vous faut-il ?",
            ),
            Self::Unset => (
                "What does this variable hold before you first set it?",
                "Que contient cette variable avant que vous lui donniez une valeur ?",
            ),
            Self::Reading => (
                "Follow the reading character by character. What is still waiting in the input at this point?",
                "Suivez la lecture caractère par caractère. Qu'est-ce qui attend encore dans l'entrée à cet endroit ?",
            ),
            Self::Conversion => (
                "Is each value on this line a number, a character or a string? Which should it be?",
                "Chaque valeur de cette ligne est-elle un nombre, un caractère ou une chaîne ? Que devrait-elle être ?",
            ),
            Self::Scope => (
                "Is the name set here already in use? Which variable does the rest of the program see?",
                "Le nom défini ici sert-il déjà ailleurs ? Quelle variable le reste du programme voit-il ?",
            ),
        };
        Text::new(en, fr)
    }
}
