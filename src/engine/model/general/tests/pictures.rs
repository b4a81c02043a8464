use super::*;
use crate::engine::render::terminal::picture;
use crate::text::Lang;

fn drawn(model: &GeneralModel, input: &str) -> String {
    let trace = model.picture(input).unwrap();
    let picture = anstream::adapter::strip_str(&picture(&trace, Lang::En, 80, 24)).to_string();
    let lines = picture.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.chain([&*trace.summary.en]).map(|line| format!("\n{line}")).collect()
}

#[test]
fn a_map_has_its_coordinates_marked() {
    let expected = r##"
   1  2  3
1  a ███ ·
2  ·  ·  b
· "."   ██ "#"   a Ch Cw = 1 1   b Dh Dw = 2 3
`S` has 2 rows and 3 columns."##;
    assert_eq!(drawn(&exercise("wizard-in-maze"), "2 3\n1 1\n2 3\n.#.\n...\n"), expected);
}

#[test]
fn a_tree_hangs_from_its_root() {
    let expected = "
      ┌──── 1 ─┬──┐
   ┌─ 2 ─┐     3  6
   4     5
The graph has 6 vertices and 5 edges.";
    assert_eq!(drawn(&exercise("subordinates"), "6\n1 1 2 2 1\n"), expected);
}

#[test]
fn other_edges_pass_under_the_tree() {
    let expected = "
   ┌──── 1 ─┐  5
   2 ─┐     3
   │  4     │
   └──┼─────┤
      └─────┘
The graph has 5 vertices and 5 edges.";
    assert_eq!(drawn(&exercise("message-route"), "5 5\n1 2\n1 3\n2 3\n3 4\n2 4\n"), expected);
}

#[test]
fn directed_edges_have_arrows() {
    let expected = "
   ┌──── 1 ────┐
   v           ^
   2           3
   ├─────── > ─┘
   o
o loop
The graph has 3 vertices and 4 edges.";
    let model = model("n m\nrepeat m: u v\n1 <= n, m <= 9\nu v: graph on n, directed");
    assert_eq!(drawn(&model, "3 4\n1 2\n2 3\n3 1\n2 2\n"), expected);
}

#[test]
fn of_several_cases_the_last_is_drawn() {
    let expected = "
    1   2
1   0  12
2   3   4
The last of 2 cases. `a` has 2 rows and 2 columns.";
    assert_eq!(drawn(&exercise("lakes"), "2\n1 1\n7\n2 2\n0 12\n3 4\n"), expected);
}

#[test]
fn lists_and_large_graphs_are_not_drawn() {
    assert!(exercise("range-sums").picture("1 1\n5\n1 1\n").is_none());
    assert!(exercise("message-route").picture("100 1\n1 2\n").is_none());
}
