use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use proptest::prelude::*;

use super::PixelFormat::*;
use super::blocks::Storage;
use super::*;
use crate::host::Dialect::{V2, V3};
use crate::property::{damaged, seeded};

fn two_pixels() -> Bitmap {
    Bitmap::new(1, 2, Rgba8888, vec![255, 128, 0, 128, 10, 20, 30, 255])
}

fn saved(bitmap: &Bitmap, name: &str, opaque: bool) -> Result<Vec<u8>, ImageError> {
    let folder = tempfile::tempdir()?;
    bitmap.save(folder.path().join(name), opaque)?;
    Ok(fs::read(folder.path().join(name))?)
}

fn old_pvr(width: u32, height: u32, format: u32, pixels: &[u8]) -> Vec<u8> {
    let header = [52, height, width, 0, format, 0, 0, 0, 0, 0, 0, u32::from_le_bytes(*b"PVR!"), 1];
    [header.map(u32::to_le_bytes).as_flattened(), pixels].concat()
}

#[test]
fn a_saved_png_comes_back_premultiplied() {
    let Decoded { bitmap, file_type, .. } = decode(&saved(&two_pixels(), "a.PNG", false).unwrap(), V3).unwrap();
    assert_eq!((file_type, bitmap.premultiplied), (ImageFileType::Png, true));
    assert_eq!(bitmap.pixels, [128, 64, 0, 128, 10, 20, 30, 255]);
}

#[test]
fn an_opaque_png_and_a_jpeg_have_no_alpha() {
    for (name, opaque) in [("a.png", true), ("a.jpg", false)] {
        let bitmap = decode(&saved(&two_pixels(), name, opaque).unwrap(), V2).unwrap().bitmap;
        assert_eq!((bitmap.format, bitmap.premultiplied, bitmap.height), (Rgb888, false, 2));
    }
    assert!(matches!(saved(&two_pixels(), "a.gif", false), Err(ImageError::UnknownExtension)));
}

#[test]
fn every_prefix_of_a_file_is_decoded_or_refused() {
    for file in [saved(&two_pixels(), "a.png", false).unwrap(), old_pvr(1, 1, 0x12, &[1, 2, 3, 4])] {
        let whole = decode(&file, V3).unwrap().bitmap;
        for length in 0..file.len() {
            assert!(decode(&file[..length], V3).ok().is_none_or(|part| part.bitmap == whole));
        }
    }
}

#[test]
fn a_ccz_file_holds_a_pvr() {
    let mut file = ZlibEncoder::new(b"CCZ!\0\0\0\x02\0\0\0\0\0\0\0\x36".to_vec(), Compression::default());
    file.write_all(&old_pvr(2, 1, 0x1b, &[7, 9])).unwrap();
    assert_eq!(decode(&file.finish().unwrap(), V3).unwrap().bitmap, Bitmap::new(2, 1, A8, vec![7, 9]));
}

#[test]
fn each_refusal_names_its_cause() {
    let cause = |file: &[u8]| decode(file, V3).unwrap_err().to_string();
    assert_eq!(cause(&old_pvr(16385, 1, 0x12, &[])), "it is 16385x1 pixels, and each side must be from 1 to 16384");
    assert_eq!(cause(&old_pvr(2, 2, 0x12, &[0; 15])), "it ends before its last pixel");
    assert!(cause(&old_pvr(4, 4, 0x14, &[0; 32])).contains("compressed"));
    assert!(cause(b"CCZp").contains("damaged"));
    assert!(cause(b"plain text").starts_with("it is not a PNG"));
}

#[test]
fn narrow_formats_keep_the_high_bits() {
    let orange = Bitmap::new(1, 1, Rgba8888, vec![0xff, 0x8f, 0x17, 0x7f]);
    let word = |format| u16::from_ne_bytes(orange.converted(format).pixels[..].try_into().unwrap());
    assert_eq!([word(Rgba4444), word(Rgb565), word(Rgb5a1)], [0xf817, 0xfc62, 0xfc44]);
    assert_eq!(orange.converted(Ai88).pixels, [163, 0x7f]);
}

#[test]
fn widening_and_narrowing_again_loses_nothing() {
    for format in PixelFormat::ALL {
        let bitmap = Bitmap::new(12, 1, format, (0..format.bytes_for(12, 1)).map(|index| (index * 37) as u8).collect());
        assert_eq!(*bitmap.converted(Rgba8888).converted(format), bitmap);
    }
}

#[test]
fn flipping_reverses_the_rows() {
    assert_eq!(two_pixels().flipped().pixels, [10, 20, 30, 255, 255, 128, 0, 128]);
}

#[test]
fn only_a_whole_chain_of_mipmaps_is_kept() {
    let mut file = old_pvr(4, 2, 0x1b, &[1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
    file[12] = 2;
    assert_eq!(decode(&file, V3).unwrap().mipmaps, [Bitmap::new(2, 1, A8, vec![2, 2]), Bitmap::new(1, 1, A8, vec![3])]);
    assert_eq!(decode(&file[..file.len() - 1], V3).unwrap().mipmaps, []);
}

const PKM: &[u8] = b"PKM 10\0\0\0\x04\0\x04\0\x01\0\x01\x88\x44\x22\0\0\0\0\0";

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn red_then_blue_dds() -> Vec<u8> {
    let mut header = [0; 32];
    (header[0], header[3], header[4], header[21]) = (u32::from_le_bytes(*b"DDS "), 1, 2, u32::from_le_bytes(*b"DXT1"));
    [words(&header), words(&[0x001f_f800, 0b0100])].concat()
}

fn faint_red_ktx() -> Vec<u8> {
    let header = words(&[0x0403_0201, 0, 1, 0, 0x8c93, 0, 1, 1, 0, 0, 1, 1, 0]);
    [&b"\xabKTX 11\xbb\r\n\x1a\n"[..], &header, &words(&[16, 0x3, 0, 0x7c00, 0])].concat()
}

#[test]
fn dds_ktx_and_pkm_blocks_are_unpacked_and_cropped() {
    assert_eq!(decode(&red_then_blue_dds(), V3).unwrap().bitmap.pixels, [255, 0, 0, 255, 0, 0, 255, 255]);
    assert_eq!(decode(&faint_red_ktx(), V3).unwrap().bitmap.pixels, [255, 0, 0, 0x33]);
    assert_eq!(decode(PKM, V3).unwrap().bitmap, Bitmap::new(1, 1, Rgb888, vec![0x8a, 0x46, 0x24]));
}

#[test]
fn any_bytes_make_a_picture_of_the_size_asked() {
    use Storage::*;
    let noise: Vec<_> = (0..4096_u32).map(|index| (index.pow(2).wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for storage in [Pvrtc2, Pvrtc4, Etc1, Dxt1, Dxt3, Dxt5, Atc, AtcExplicitAlpha, AtcInterpolatedAlpha] {
        for [width, height] in [[1, 1], [64, 64], [32, 2], [5, 31]] {
            let bitmap = storage.take(&mut &noise[..], [width, height]).unwrap();
            assert_eq!(bitmap.pixels.len(), bitmap.format.bytes_for(width, height));
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_container_is_refused_or_has_all_its_pixels(
        bytes in damaged([red_then_blue_dds(), faint_red_ktx(), PKM.into(), old_pvr(8, 8, 0x19, &[7; 32])]),
    ) {
        if let Ok(Decoded { bitmap, .. }) = decode(&bytes, V3) {
            prop_assert_eq!(bitmap.pixels.len(), bitmap.format.bytes_for(bitmap.width, bitmap.height));
        }
    }
}
