"""What the actions say in the bot's own name. The engine has a table of its own."""

from kbqa_engine.language import Phrase

GREETING = Phrase("Hello! What would you like to know?", "你好！想了解点什么？")
YOU_ARE_WELCOME = Phrase("You're welcome.", "不客气。")
GOODBYE = Phrase("Goodbye!", "再见！")
ANYTHING_ELSE = Phrase("All right. Ask me whenever you have a question.", "好的，有问题随时问我。")
IDENTITY = Phrase(
    "I'm a bot. I answer questions from a knowledge base, in English or Chinese.",
    "我是问答机器人，根据知识库回答中文或英文问题。",
)
HELP = Phrase(
    "Ask me one question at a time, in English or Chinese, and follow up if you like. Send 👍 or 👎 to rate an answer.",
    "请直接提问，中文或英文都可以，一次问一个，也可以接着追问。发送 👍 或 👎 可以评价回答。",
)
HELP_WITH_PERSON = Phrase(
    'Say "talk to a human" to leave a request for a person.', "发送“转人工”可以请工作人员联系你。"
)
DEMO = Phrase(
    "Nothing has been imported yet, so I'm answering from the demo. Try:\n{questions}",
    "还没有导入数据，现在用的是演示数据。可以试试：\n{questions}",
)

PRAISED = Phrase("Glad it helped. Thanks for the feedback.", "很高兴能帮上忙，谢谢你的反馈。")
CRITICISED = Phrase("Sorry about that. I've recorded your feedback.", "抱歉没能帮上忙，你的反馈已经记下了。")
NOTHING_TO_RATE = Phrase("I can't tell which reply that is about.", "我不确定你评价的是哪条回答。")

NO_PERSON = Phrase(
    "Sorry, I can't put you through to a person here. I can only answer from the knowledge base.",
    "抱歉，这里没有接入人工客服，我只能根据知识库回答问题。",
)
OFFER_PERSON = Phrase(
    "Would you like a person to follow up? Send an email address or a phone number, or just ask another question.",
    "需要转人工吗？留下手机号或邮箱，我会转给工作人员；也可以继续提问。",
)
ASK_CONTACT = Phrase(
    "I'll pass this conversation to a person. What email address or phone number can they reach you at?",
    "我会把这段对话转给人工客服。请留下你的手机号或邮箱。",
)
ASK_CONTACT_AGAIN = Phrase(
    "To pass this on I need a full email address or phone number. Please send one, or cancel.",
    "转人工需要完整的手机号或邮箱，请发给我，或者取消。",
)
CANCEL = Phrase("Cancel", "取消")
CANCELLED = Phrase("All right, I won't pass this on.", "好的，不转人工了。")
LEFT_FORM = Phrase(
    'I haven\'t passed anything on. Say "talk to a human" if you still want a person.',
    "还没有为你转人工，需要时请再发送“转人工”。",
)
TICKET_FILED = Phrase(
    "Thank you. Your request {ticket} is saved and will go to a person with this conversation. Contact: {contact}",
    "谢谢，已登记工单 {ticket}，会连同这段对话转给人工客服。联系方式：{contact}",
)

UNAVAILABLE = Phrase(
    "Sorry, I can't reach the knowledge base just now. Please try again in a moment.",
    "抱歉，暂时连不上知识库，请稍后再试。",
)
