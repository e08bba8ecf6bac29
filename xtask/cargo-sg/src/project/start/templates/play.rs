/// The judge's side of the dialogue. The solution sees neither `input` nor `answer`.
fn play(input: &str, answer: &str, dialogue: &mut sg_harness::Dialogue) -> Result<(), String> {
    // For one question and its reply:
    //     dialogue.send(input.trim());
    //     let reply = dialogue.receive()?;
    //     if reply == answer.trim() { Ok(()) } else { Err(format!("{reply} is wrong")) }
    let _ = (input, answer, &dialogue);
    todo!("write the judge's side")
}
