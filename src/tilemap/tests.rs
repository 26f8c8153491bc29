use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::geometry::{Rect, Size, Vec2};

fn parse(attributes: &str, body: &str) -> Result<MapFile, String> {
    let text = format!("<map width='2' height='1' tilewidth='16' tileheight='8' {attributes}>{body}</map>");
    MapFile::parse(text.as_bytes(), Path::new("/maps/a.tmx")).map_err(|error| error.to_string())
}

fn layer(data: &str) -> String {
    format!("<layer name='ground' width='2' height='1'>{data}</layer>")
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks() {
    let chunks = "<data encoding='csv'><chunk x='-2' y='0' width='2' height='1'>1,2</chunk>
                  <chunk x='0' y='1' width='2' height='1'>3,4</chunk></data>";
    let map = parse("infinite='1'", &(layer(chunks) + "<objectgroup><object x='0' y='8'/></objectgroup>")).unwrap();
    assert_eq!(map.lattice.extent, Size::new(4.0, 2.0));
    assert_eq!(map.layers[0].cells, [1, 2, 0, 0, 0, 0, 3, 4].map(Gid));
    assert_eq!(map.groups[0].objects[0].position, Vec2::new(32.0, 8.0));
}

#[test]
fn a_group_hands_down_its_offset_and_opacity() {
    let inner = "<layer width='2' height='1' opacity='0.5' offsetx='1'><data encoding='csv'>1,1</data></layer>";
    let setting =
        parse("", &format!("<group opacity='0.5' offsetx='2' offsety='3'>{inner}</group>")).unwrap().layers[0].setting;
    assert_eq!((setting.opacity, setting.shift), (0.25, Vec2::new(3.0, 3.0)));
}

#[test]
fn a_broken_map_names_the_file_the_layer_and_the_cause() {
    for (data, cause) in [
        ("<data encoding='csv'>1</data>", "it has 1 of its 2 cells"),
        ("<data encoding='csv'>1,x</data>", "\"x\" is no tile"),
        ("<data encoding='base64' compression='lz4'>AAAA</data>", "its compression \"lz4\" is unknown"),
        ("", "it has no data"),
    ] {
        assert_eq!(
            parse("", &layer(data)).err(),
            Some(format!("cannot load \"/maps/a.tmx\": layer \"ground\": {cause}"))
        );
    }
    assert!(parse("", "<tileset source='gone.tsx'/>").err().unwrap().contains("/maps/gone.tsx"));
    let huge = "<layer width='100000' height='100000'><data encoding='csv'>1</data></layer>";
    assert!(parse("", huge).err().unwrap().contains("past 33554432"));
}

fn lattices() -> impl Strategy<Value = Lattice> {
    (0..4, any::<[bool; 2]>(), 1..12u8, 1..12u8).prop_map(
        |(orientation, [staggers_columns, staggers_odd], wide, high)| {
            let (cell, extent) = (Size::new(32.0, 16.0), Size::new(wide.into(), high.into()));
            Lattice {
                orientation,
                staggers_columns,
                staggers_odd,
                is_early_hexagonal: false,
                hex_side: 8.0,
                cell,
                extent,
            }
        },
    )
}

proptest! {
    #![proptest_config(crate::property::seeded(256))]

    #[test]
    fn no_cell_in_an_area_is_left_out(lattice in lattices(), x in -50f32..300.0, y in -50f32..200.0) {
        let area = Rect::new(x, y, 70.0, 40.0);
        let [columns, rows] = lattice.cells_in(area);
        for (column, row) in (0..lattice.columns() * lattice.rows()).map(|at| (at % lattice.columns(), at / lattice.columns())) {
            let is_inside = area.contains(lattice.position(Vec2::new(column as f32, row as f32)));
            prop_assert!(!is_inside || columns.contains(&column) && rows.contains(&row));
        }
    }

    #[test]
    fn ranks_count_the_cells_in_the_order_of_drawing(lattice in lattices()) {
        let ranks: Vec<_> = lattice.drawing_order(0..lattice.columns()).map(|column| lattice.rank(column, 0)).collect();
        prop_assert_eq!(ranks, Vec::from_iter(0..lattice.columns() as i32));
    }
}
