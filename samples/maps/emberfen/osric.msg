{
  "location": "osric",
  "rules": [
    {
      "match": ["*"],
      "pre": [["questdone", "emberfen/ReedCrown"]],
      "msg": ["It looks well up there, doesn't it?"]
    },
    {
      "match": ["*"],
      "pre": [["quest", "emberfen/ReedCrown", "10"], ["item", "reed crown"]],
      "post": [["takeitem", "reed crown"], ["giveitem", "moonstone", "2"], ["quest", "emberfen/ReedCrown", "20"]],
      "msg": ["The reed crown! Take these, you have earned them."]
    },
    {
      "match": ["*"],
      "pre": [["quest", "emberfen/ReedCrown", "10"]],
      "msg": ["The barrow is east of the gate. Take fire."]
    },
    {
      "match": ["work", "crown"],
      "post": [["quest", "emberfen/ReedCrown", "10"]],
      "msg": ["Bring me the crown of the last Reed King, and I will pay in moonstones."]
    },
    {
      "match": ["*"],
      "msg": ["Welcome to the Heron and Eel."],
      "replies": [["work", "Is there any work?"]]
    }
  ]
}
