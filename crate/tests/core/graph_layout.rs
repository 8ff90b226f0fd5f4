//! Drawings of graphs. The browser's tests measure the letters themselves.

use crate::support::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(150))]

    /// A tree with a few more edges, as exercises are.
    #[test]
    fn no_label_lies_over_another_and_it_is_the_same_every_time(
        parents in prop::collection::vec((any::<prop::sample::Index>(), 1..300u32, 0..4u32), 2..20),
        prefix in prop::sample::select(&["", "Town", "城市"][..]),
        link in prop::sample::select(&["-", "->"][..]),
    ) {
        let (mut input, mut h) = (String::new(), format!("{prefix}0 0;"));
        for (node, (parent, cost, more)) in (1..).zip(parents) {
            let parent = parent.index(node);
            input += &format!("{prefix}{parent} {link} {prefix}{node} {cost};");
            if more == 0 && parent + 1 < node {
                input += &format!("{prefix}{} {link} {prefix}{node} {cost};", node - 1);
            }
            h += &format!("{prefix}{node} {};", cost / 3);
        }
        let options = [("h", &*h), ("goal", &format!("{prefix}2"))];
        let [drawing, again] = [(); 2].map(|()| drawing_of(&open("graph", &input, &options)));
        assert_tidy(&drawing);
        prop_assert_eq!(format!("{drawing:?}"), format!("{again:?}"));
    }
}

#[test]
fn a_placed_node_stays_put_and_the_others_find_room() {
    let options = [("goal", "G"), ("layout", "S 0 0; G 210 -40.5; gone 5 5")];
    let drawing = drawing_of(&open("graph", "S - A; A - G", &options));
    let places: Vec<_> = drawing.nodes.iter().map(|node| (node.at.0, node.at.1)).collect();
    assert_eq!([places[0], places[2]], [(0.0, 0.0), (210.0, -40.5)]);
    assert_tidy(&drawing);
}
