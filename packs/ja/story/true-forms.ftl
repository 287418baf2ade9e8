### What a true form says as its duel begins, by the rule that it sets. Any boss may have any rule.

duel-rule-echo-story = 地面から低い声が聞こえます。声は「私が先に話します。よく聞いて、私の言葉をくり返してください」と言います。
duel-rule-theme-story = 声が笑います。そして「何について話すかは、私が選びます。ほかの言葉では、ここでは何も買えません」と言います。
duel-rule-no-repeats-story = 冷たい声が「あなたがくれた言葉は、一つも返しません。同じことを二回言わないでください」とささやきます。
duel-rule-hunger-story = 口が大きく開きます。そして「私を傷つけたら、あなたの言葉を食べます。いつも、小さな言葉から始めます」と言います。
