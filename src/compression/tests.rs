use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_and_zlib_unpack_up_to_the_limit() {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&[7; 100]).unwrap();
    for packed in [gzip.finish().unwrap(), zlib(&[7; 100])] {
        assert_eq!(inflate(&packed, 100).unwrap(), [7; 100]);
        assert!(matches!(inflate(&packed, 99), Err(UnpackError::TooLarge(99))));
        assert!(matches!(inflate(&packed[..packed.len() / 2], 100), Err(UnpackError::Damaged(_))));
    }
}

#[test]
fn an_encrypted_ccz_file_needs_its_key() {
    let (key, contents) = ([1, 20, 300, 4000], (0..9000).map(|index| index as u8).collect::<Vec<_>>());
    let mut body = [&9000_u32.to_be_bytes()[..], &zlib(&contents)].concat();
    let checksum = ccz::checksum(&body).to_be_bytes();
    ccz::apply_mask(&mut body, key);
    let file = [&b"CCZp\0\0\0\0"[..], &checksum, &body].concat();
    assert!(matches!(unwrap(&file), Err(UnpackError::WrongKey)));
    key.into_iter().enumerate().for_each(|(index, part)| set_ccz_key_part(index, part));
    assert_eq!(unwrap(&file).unwrap(), contents);
}
