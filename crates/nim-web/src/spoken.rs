//! The board in words, for someone who cannot see it.

use nim_play::scene::{Bundle, Row, Scene};

pub fn rows(scene: &Scene) -> Vec<String> {
    let describe = |(number, row): (usize, &Row)| {
        let name = if scene.rows.len() == 1 { "The pile".into() } else { format!("Row {number}") };
        let mut text = format!("{name}: {}", nim_text::count(row.pieces, scene.piece.noun()));
        if let Some(marked) = scene.marked.filter(|marked| marked.row() == number) {
            text += &format!(", {} to go", marked.take());
        }
        if row.is_covered {
            text += ", covered";
        }
        if !row.bundles.is_empty() {
            let bundles: Vec<String> = row.bundles.iter().map(bundle).collect();
            text += &format!(", in bundles: {}", nim_text::list(&bundles, "and"));
        }
        text + "."
    };
    (1..).zip(&scene.rows).map(describe).collect()
}

fn bundle(&Bundle { size, has_partner }: &Bundle) -> String {
    match has_partner {
        None => size.to_string(),
        Some(true) => format!("{size} with a partner"),
        Some(false) => format!("a lone {size}"),
    }
}
