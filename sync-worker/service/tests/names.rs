use throughline_protocol::api::ApiError;
use throughline_service::names;

#[test]
fn names_take_any_script_and_compare_folded() {
    let fine = [
        "Scunthorpe",
        "Penistone",
        "Cockburn",
        "Essex girl",
        "assassin",
        "classic_99",
        "Dickens",
        "O’Brien",
        "Jean-Luc",
        "José",
        "Straße",
        "Дмитрий",
        "Σοφία",
        "山田 太郎",
        "김민준",
        "علی‌رضا",
        "नमस्ते",
        "สมชาย",
        "Nguyễn",
        "שרה",
    ];
    assert_eq!(
        fine.into_iter()
            .filter(|name| names::check(name).is_err())
            .collect::<Vec<_>>(),
        [""; 0]
    );
    let rude = [
        "fuck",
        "sh1t",
        "5h1thead",
        "b1tch",
        "f u c k",
        "ＦＵＣＫ",
        "a55hole",
        "cunt",
        "phuck_you",
    ];
    assert_eq!(
        rude.into_iter()
            .filter(|name| names::check(name) != Err(ApiError::RudeName))
            .collect::<Vec<_>>(),
        [""; 0]
    );
    for bad in [
        "",
        "a",
        "<b>x</b>",
        "a\u{202e}bc",
        "ab\u{3164}",
        "ab\u{fe0f}",
        "-ab",
        "x\u{316}\u{316}\u{316}\u{316}\u{316}",
        &"a".repeat(25),
    ] {
        assert_eq!(names::check(bad), Err(ApiError::BadName), "{bad:?}");
    }
    for (one, other) in [
        ("Straße", "STRASSE"),
        ("ΣΟΦΟΣ", "σοφος"),
        ("Ａｄａ  B", "ada b"),
        ("علي‌رضا", "علیرضا"),
    ] {
        assert_eq!(names::key(one), names::key(other));
    }
}

fn refused(list: &str) -> Vec<&str> {
    list.split(',').filter(|name| names::check(name).is_err()).collect()
}

#[test]
fn a_number_is_not_read_as_letters_and_real_names_pass() {
    let real =
        "Bo10x,Bob8008,Hancock,Yoshita,Matsushita7,Fukuda,Phuc,Bich Ngoc,Dong,Ana L,Van Dyke,Nazir,Arsene,Shital";
    assert_eq!(refused(real), [""; 0]);
    for name in ["Bo", "Ada", "Ann", "Ni", "Fa", "Co", "Di", "Sam"] {
        let numbered = Vec::from_iter((0..2_100).map(|number| format!("{name}{number}"))).join(",");
        assert_eq!(refused(&numbered), [""; 0]);
    }
}

#[test]
fn digits_and_spaces_hide_no_rude_word() {
    let rude =
        "sh1t,a55hole,pu55y,n166er,5lut,cun7,p3n1s,fuck123,F u c k,Fuckface,BigDick,Hancock Bitch,fuckushita,fuku";
    assert_eq!(refused(rude).join(","), rude);
}

#[test]
fn look_alikes_clash_across_scripts_only() {
    for (one, other) in [
        ("Ada", "Аdа"),
        ("bob", "ВОВ"),
        ("Bill", "ВІLL"),
        ("ВОВА", "Boba"),
        ("Beaver", "Вeaνer"),
        ("力士", "カ士"),
    ] {
        assert!(names::clash(one, other), "{one} {other}");
    }
    for (one, other) in [
        ("Tom", "Torn"),
        ("Ali", "All"),
        ("Bo10x", "Bolox"),
        ("Jose", "José"),
        ("Ada", "Ада"),
    ] {
        assert!(!names::clash(one, other), "{one} {other}");
    }
}
