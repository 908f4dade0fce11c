//! JSON and YAML as they are written.

use amidakuji_core::*;

fn yaml(json: &str) -> Result<String> {
    YamlFile(&read_json(json)?).to_text()
}

#[test]
fn yaml_has_a_line_for_each_key_and_quotes_all_text() -> Result<()> {
    let json = r#"{"seed": "007", "spec": {"names": ["no", "a: \"b\""], "more": {}, "blank": null},
        "after": [{"names": [], "last": {"once": true}}, {"names": ["<<"]}]}"#;
    let expected = r#"seed: "007"
spec:
  names: ["no","a: \"b\""]
  more: {}
  blank: null
after:
  - names: []
    last:
      once: true
  - names: ["<<"]
"#;
    assert_eq!(yaml(json)?, expected);
    Ok(())
}

/// A float of YAML 1.1 has a point, and a sign in its exponent.
#[test]
fn a_float_is_one_in_yaml_too() -> Result<()> {
    let written = yaml(r#"{"odds": [[0.25, 1.0], [9e-5, 1.5e-123, 1e22]]}"#)?;
    assert_eq!(written, "odds: [[0.25,1.0],[9.0e-05,1.5e-123,1.0e+22]]\n");
    Ok(())
}
