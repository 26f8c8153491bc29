use proptest::prelude::*;

use super::instances::Instances;
use super::*;

const TONE: &[u8] = include_bytes!("../../tests/programs/sounds/tone.wav");
const MP3: &[u8] = include_bytes!("../../tests/programs/sounds/sweep.mp3");
const OGG: &[u8] = include_bytes!("../../tests/programs/sounds/sweep.ogg");
const RATE: u32 = 44_100;
const LOOP: PlayOptions = PlayOptions { looping: true, volume: 1.0, pitch: 1.0, pan: 0.0 };

fn tone() -> Sound {
    Sound::decode(TONE).unwrap()
}

fn playing(sound: Sound, options: PlayOptions) -> (Mixer, VoiceId) {
    let mut mixer = Mixer::new();
    let id = mixer.start(Bus::Effects, sound, options);
    (mixer, id)
}

fn render(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    let mut mix = vec![SILENCE; (seconds * RATE as f32) as usize];
    mixer.render(&mut mix, RATE);
    mix
}

/// In hundredths of full scale.
fn peaks(mix: &[Frame]) -> [u32; 2] {
    [0, 1].map(|side| mix.iter().map(|frame| (frame[side] * 100.0).round() as u32).max().unwrap())
}

fn cycles(mix: &[Frame], side: usize) -> usize {
    mix.windows(2).filter(|pair| pair[0][side] > 0.0 && pair[1][side] <= 0.0).count()
}

#[test]
fn each_format_has_its_length_and_its_channels() {
    for bytes in [MP3, OGG] {
        let sound = Sound::decode(bytes).unwrap();
        assert_eq!(sound.duration(), 1.5);
        let mix = render(&mut playing(sound, PlayOptions::default()).0, 1.0);
        assert!(cycles(&mix, 1).abs_diff(660) <= 2 && cycles(&mix, 0).abs_diff(660) > 50);
    }
    assert!((tone().duration() - 0.25).abs() < 1e-4);
}

#[test]
fn a_stream_sounds_like_the_decoded_file_through_loops_and_seeks() {
    for bytes in [TONE, MP3, OGG] {
        let [decoded, streamed] = [usize::MAX, 0].map(|longest| {
            let sound = Sound::decode_up_to(bytes, longest).unwrap();
            let duration = sound.duration();
            let (mut mixer, id) = playing(sound, LOOP);
            let mut mix = render(&mut mixer, 1.7);
            for share in [0.9, 0.5, 0.0, 0.7] {
                assert!(mixer.voice(id).unwrap().seek(share * duration));
                mix.extend(render(&mut mixer, 0.2));
            }
            mix
        });
        assert_eq!(decoded.iter().zip(&streamed).position(|(a, b)| (a[0] - b[0]).abs() > 1e-4), None);
    }
}

#[test]
fn volume_pan_and_pitch_shape_the_mix() {
    let (mut mixer, id) = playing(tone(), PlayOptions { volume: 0.8, pan: 0.5, pitch: 2.0, ..LOOP });
    mixer.set_volume(Bus::Effects, 0.5);
    let mix = render(&mut mixer, 0.5);
    assert_eq!((peaks(&mix), cycles(&mix, 1)), ([10, 20], 440));

    let wild = PlayOptions { volume: 7.0, pan: f32::NAN, pitch: -1.0, ..LOOP };
    mixer.voice(id).unwrap().adjust(|options| *options = wild);
    assert_eq!(mixer.voice(id).unwrap().options(), LOOP);
}

#[test]
fn a_voice_ends_at_the_same_time_heard_or_not() {
    let passes: [fn(&mut Mixer); 2] = [|mixer| drop(render(mixer, 0.13)), |mixer| mixer.skip(0.13)];
    for pass in passes {
        let (mut mixer, id) = playing(tone(), PlayOptions::default());
        pass(&mut mixer);
        mixer.command(VoiceCommand::Pause, |_| true);
        pass(&mut mixer);
        assert!((mixer.voice(id).unwrap().time() - 0.13).abs() < 1e-3);
        mixer.command(VoiceCommand::Resume, |_| true);
        pass(&mut mixer);
        assert!(mixer.voice(id).is_none());
        assert_eq!(mixer.take_finished().map(|voice| voice.id), Some(id));
    }
}

#[test]
fn a_flood_of_effects_spares_loops_and_clips() {
    let sound = tone();
    let (mut mixer, engine) = playing(sound.clone(), LOOP);
    let shots: Vec<_> = (0..100).map(|_| mixer.start(Bus::Effects, sound.clone(), PlayOptions::default())).collect();
    assert_eq!([engine, shots[0], shots[99]].map(|id| mixer.voice(id).is_some()), [true, false, true]);
    assert_eq!(peaks(&render(&mut mixer, 0.01)), [100, 100]);
}

#[test]
fn a_profile_limits_the_number_and_the_rate_of_its_sounds() {
    let (mut mixer, mut instances) = (Mixer::new(), Instances::new());
    let profile = AudioProfile { key: 1, max_instances: 2, min_delay: 0.05 };
    let started = [0.0, 0.01, 0.06, 0.06, 0.15].map(|wait| {
        mixer.skip(wait);
        instances.start(&mut mixer, b"tone", tone(), PlayOptions::default(), profile).is_some()
    });
    assert_eq!(started, [true, false, true, false, true]);
}

#[test]
fn a_cover_picture_is_not_taken_for_sound() {
    let tagged = [b"ID3\x03\0\0\0\0\x10\0", &MP3[1000..3048], MP3].concat();
    assert_eq!(Sound::decode(&tagged).unwrap().duration(), 1.5);
}

#[test]
fn a_file_cut_short_plays_what_it_has() {
    for bytes in [TONE, MP3, OGG] {
        let [whole, part] = [bytes, &bytes[..bytes.len() - 200]].map(|bytes| Sound::decode(bytes).unwrap().duration());
        assert!(0.0 < part && part < whole);
    }
}

#[test]
fn a_wav_with_too_many_channels_is_refused() {
    const CHANNELS: usize = 22;
    let mut bytes = TONE.to_vec();
    bytes[CHANNELS..][..2].copy_from_slice(&0x8001_u16.to_le_bytes());
    assert!(Sound::decode_up_to(&bytes, 0).is_err());
}

proptest! {
    #![proptest_config(crate::property::seeded(48))]

    #[test]
    fn a_damaged_file_is_refused_or_plays_within_range(
        file in 0..3_usize,
        damage in prop::collection::vec((prop_oneof![0..64_usize, 0..5000_usize], any::<u8>()), 1..6),
    ) {
        let mut bytes = [TONE, MP3, OGG][file].to_vec();
        damage.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        if let Ok(sound) = Sound::decode_up_to(&bytes, 0) {
            let mix = render(&mut playing(sound, LOOP).0, 0.05);
            prop_assert!(mix.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
