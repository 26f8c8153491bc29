//! A map's objects and properties, and the dictionaries that games get them in.

use crate::geometry::{Size, Vec2};
use crate::host::Dialect;
use crate::plist::Value;
use crate::value::parse_real;
use crate::xml::Element;

/// In pixels, with y going down, as in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct MapObject {
    /// The attributes that games get as they are written.
    pub written: Value,
    pub position: Vec2,
    pub size: Size,
    pub rotation: f32,
    pub points: Vec<Vec2>,
    pub is_polyline: bool,
    pub properties: Value,
}

pub struct ObjectGroup {
    pub name: Vec<u8>,
    /// In pixels. Old files state it in cells.
    pub offset: Vec2,
    pub properties: Value,
    pub objects: Vec<MapObject>,
}

/// Every value is a string.
pub fn properties(owner: &Element) -> Value {
    let entries = owner.all("properties").flat_map(|list| list.all("property")).map(|property| {
        let value = if property.has("value") { property.bytes("value") } else { property.text.to_vec() };
        (property.bytes("name"), Value::String(value))
    });
    Value::Dict(entries.collect())
}

impl MapObject {
    pub fn read(object: &Element, shift: Vec2) -> Self {
        let written = ["name", "type", "width", "height", "gid", "id"].map(|key| {
            // Tiled 1.9 alone calls the type a class.
            let value = object.tag.attribute(key).or_else(|| object.tag.attribute("class").filter(|_| key == "type"));
            (key.into(), value.map_or(Value::Null, |value| Value::String(value.into_owned())))
        });
        let outline = object.first("polygon").or(object.first("polyline"));
        let pairs = outline.map(|outline| outline.bytes("points")).unwrap_or_default();
        let points = pairs.split(u8::is_ascii_whitespace).filter_map(|pair| {
            let (x, y) = pair.split_at(pair.iter().position(|byte| *byte == b',')?);
            Some(Vec2::new(parse_real(x) as f32, parse_real(&y[1..]) as f32))
        });
        Self {
            written: Value::Dict(written.into()),
            position: Vec2::new(object.float("x"), object.float("y")) + shift,
            size: Size::new(object.float("width"), object.float("height")),
            rotation: object.float("rotation"),
            points: points.collect(),
            is_polyline: object.first("polyline").is_some(),
            properties: properties(object),
        }
    }

    /// cocos2d-x drops the fractions, and measures to the bottom edge. 3.x gives points, and 2.x pixels.
    pub fn to_dictionary(&self, offset: Vec2, map_height: f32, (dialect, scale): (Dialect, f32)) -> Value {
        let integer = |number: f32| Value::Integer((number as i32).to_string().into());
        let real = |number: f32| Value::Real(number.to_string().into());
        let (x, height) = (self.position.x.trunc() + offset.x, self.size.height.trunc());
        let y = map_height - self.position.y.trunc() - offset.y - height;
        let mut own = match dialect {
            Dialect::V2 => vec![("x", integer(x)), ("y", integer(y))],
            Dialect::V3 => {
                let lengths = [("x", x), ("y", y), ("width", self.size.width.trunc()), ("height", height)];
                let lengths = lengths.map(|(key, pixels)| (key, real(pixels / scale)));
                lengths.into_iter().chain([("rotation", real(self.rotation))]).collect()
            }
        };
        if !self.points.is_empty() {
            let point = |at: &Vec2| {
                let [x, y] = [at.x.trunc() + offset.x, at.y.trunc() + offset.y].map(integer);
                Value::Dict(vec![("x".into(), x), ("y".into(), y)])
            };
            let key = if self.is_polyline { "polylinePoints" } else { "points" };
            own.push((key, Value::Array(self.points.iter().map(point).collect())));
        }
        let written = self.written.entries().map(|(key, value)| match dialect {
            Dialect::V2 => (key.to_vec(), Value::String(value.bytes().into())),
            Dialect::V3 => (key.to_vec(), value.clone()),
        });
        let properties = self.properties.entries().map(|(key, value)| (key.to_vec(), value.clone()));
        Value::Dict(written.chain(own.into_iter().map(|(key, value)| (key.into(), value))).chain(properties).collect())
    }
}
