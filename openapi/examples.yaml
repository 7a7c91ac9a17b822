# Recorded from a real server by `make openapi`. Edit tests/contract/examples/.
requests:
  createPlayer:
    a_name:
      summary: A name
      value: {name: Ada}
  createTable:
    against_two_computer_players:
      summary: Against two computer players
      value: {size: 3}
    for_friends_with_a_clock:
      summary: For friends with a clock
      value:
        bots: 0
        structure: pot_limit
        turn_seconds: 600
        auto_deal_seconds: 5
    against_an_expert_and_a_shark:
      summary: Against an expert and a shark
      value:
        size: 3
        bot_styles: [expert, shark]
    a_sandbox:
      summary: A sandbox
      value:
        name: Friday game
        size: 3
        bots: 0
        rebuys: true
        sandbox: true
        seed: 7
        visibility: public
    with_house_rules:
      summary: With house rules
      value:
        name: Friday game
        size: 3
        bots: 0
        rebuys: true
        sandbox: true
        seed: 7
        mucking: true
        run_it_twice: true
        min_buy_in: 400
        max_buy_in: 2000
  dealHand:
    the_next_hand:
      summary: The next hand
      value: {}
    scripted_at_a_sandbox:
      summary: Scripted at a sandbox
      value:
        button: 0
        hole_cards:
        - [Kh, Qh]
        - [7s, 7d]
        board: [Ah, 7h, 2c, 9s, 4h]
    only_if_it_is_the_second:
      summary: Only if it is the second
      value: {number: 2}
  act:
    call:
      summary: Call
      value: {type: call}
    raise_to_an_amount:
      summary: Raise to an amount
      value: {type: raise, to: 30}
    only_at_this_turn:
      summary: Only at this turn
      value: {type: call, turn: 1}
    bet_half_the_pot:
      summary: Bet half the pot
      value: {type: bet, size: half_pot}
    check:
      summary: Check
      value: {type: check}
    raise_to_big_blinds:
      summary: Raise to big blinds
      value: {type: raise, big_blinds: 2.5}
    raise_by_a_share_of_the_pot:
      summary: Raise by a share of the pot
      value: {type: raise, pots: 0.75}
    fold:
      summary: Fold
      value: {type: fold}
  takeSeat:
    at_a_public_table:
      summary: At a public table
      value: {}
    with_a_buy_in:
      summary: With a buy-in
      value: {invite: 4b227777d4dd1fc61c6f, buy_in: 500}
    add_a_computer_player:
      summary: Add a computer player
      value: {bot: tight_passive}
    add_an_expert:
      summary: Add an expert
      value: {bot: expert}
    with_an_invite:
      summary: With an invite
      value: {invite: ef2d127de37b942baad0}
  changeSeat:
    sit_out:
      summary: Sit out
      value: {sitting_out: true}
    come_back_in:
      summary: Come back in
      value: {sitting_out: false}
    always_show_down:
      summary: Always show down
      value: {muck: false}
    move_to_another_seat:
      summary: Move to another seat
      value: {seat: 2}
  rebuy:
    no_fields:
      summary: No fields
      value: {}
    so_many_chips:
      summary: So many chips
      value: {amount: 300}
  closeTable:
    no_fields:
      summary: No fields
      value: {}
    after_the_hand:
      summary: After the hand
      value: {after_hand: true}
  renewToken:
    no_fields:
      summary: No fields
      value: {}
  replaceInvite:
    no_fields:
      summary: No fields
      value: {}
  postMessage:
    a_message:
      summary: A message
      value: {text: Good luck!}
  changeTable:
    raise_the_blinds:
      summary: Raise the blinds
      value: {small_blind: 10, big_blind: 20, chat: false}
    pause:
      summary: Pause
      value: {paused: true}
  setIntent:
    check_or_fold:
      summary: Check or fold
      value: {type: check_fold}
    call_any_bet:
      summary: Call any bet
      value: {type: call_any}
  showCards:
    one_card:
      summary: One card
      value:
        cards: [Kh]
  adjustStack:
    he_meant_to_buy_200:
      summary: He meant to buy 200
      value: {amount: -100}
  recommend:
    a_chart_for_ten_big_blinds:
      summary: A chart for ten big blinds
      value:
        stacks: [100, 100]
        actions: []
    a_fold_to_grade:
      summary: A fold to grade
      value:
        stacks: [100, 100]
        actions:
        - {type: raise, to: 100}
        cards: [Kh, Jd]
        played: {type: fold}
  solveEndgame:
    a_set_or_nothing:
      summary: A set or nothing
      value:
        board: [Kc, 9h, 7d, 3s, 2c]
        pot: 100
        stack: 100
        ranges: ['KK, 54s', QQ]
        bets: [1]
        raises: []
    behind_a_set_that_checks:
      summary: Behind a set that checks
      value:
        board: [Kc, 9h, 7d, 3s, 2c]
        pot: 100
        stack: 100
        ranges: ['KK, 54s', QQ]
        bets: [1]
        raises: []
        line: [check]
        locks:
        - line: []
          ranges: {check: KK}
  importHands:
    pokerstars_text:
      summary: PokerStars text
      value: |
        PokerStars Hand #1:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/07/01 08:01:00 ET
        Table 'Io' 2-max Seat #1 is the button
        Seat 1: Ada ($0.80 in chips)
        Seat 2: Ben ($0.80 in chips)
        Ada: posts small blind $0.05
        Ben: posts big blind $0.10
        *** HOLE CARDS ***
        Dealt to Ada [Ah As]
        Ada: folds
        Uncalled bet ($0.05) returned to Ben
        Ben collected $0.10 from pot
        *** SUMMARY ***
        Total pot $0.10 | Rake $0

        PokerStars Hand #2:  Hold'em No Limit ($0.05/$0.10 USD) - 2024/07/01 08:02:00 ET
        Table 'Io' 2-max Seat #1 is the button
        Seat 1: Ada ($0.80 in chips)
        Seat 2: Ben ($0.80 in chips)
        Ada: posts small blind $0.05
        Ben: posts big blind $0.10
        *** HOLE CARDS ***
        Dealt to Ada [Ad 9c]
        Ada: raises $0.70 to $0.80 and is all-in
        Ben: folds
        Uncalled bet ($0.70) returned to Ada
        Ada collected $0.20 from pot
        *** SUMMARY ***
        Total pot $0.20 | Rake $0

        PokerStars Hand #3:  Omaha Pot Limit ($0.05/$0.10 USD)
  startDrill:
    opening_the_pot:
      summary: Opening the pot
      value: {topic: opening}
    my_mistakes:
      summary: My mistakes
      value: {topic: mistakes}
  answerDrill:
    fold:
      summary: Fold
      value: {type: fold}
  createTournament:
    a_sit_and_go_against_eight_computer_players:
      summary: A sit-and-go against eight computer players
      value: {}
    for_others_to_play_in:
      summary: For others to play in
      value: {play: false, bots: 0, size: 18}
    scheduled:
      summary: Scheduled
      value:
        name: Sunday final
        size: 3
        bots: 0
        table_size: 2
        levels:
        - {small_blind: 10, big_blind: 20}
        - {small_blind: 25, big_blind: 50, ante: 50}
        starts_at: '2999-01-01T20:00:00Z'
        visibility: public
        sandbox: true
        seed: 7
        turn_seconds: 600
        auto_deal_seconds: 600
  changeTournament:
    change_a_setting_before_the_start:
      summary: Change a setting before the start
      value: {buy_in: 50}
    take_a_break:
      summary: Take a break
      value: {paused: true}
    resume:
      summary: Resume
      value: {paused: false}
  replaceTournamentInvite:
    no_fields:
      summary: No fields
      value: {}
  enterTournament:
    a_public_tournament:
      summary: A public tournament
      value: {}
    with_an_invite:
      summary: With an invite
      value: {invite: e7f6c011776e8db7cd33}
  postTournamentMessage:
    a_message:
      summary: A message
      value: {text: We start at eight.}
  startTournament:
    no_fields:
      summary: No fields
      value: {}
  cancelTournament:
    no_fields:
      summary: No fields
      value: {}
  createClub:
    a_name:
      summary: A name
      value: {name: Fridays}
  joinClub:
    with_the_invite:
      summary: With the invite
      value: {invite: 7902699be42c8a8e46fb}
  changeClub:
    a_name:
      summary: A name
      value: {name: Friday night}
  replaceClubInvite:
    no_fields:
      summary: No fields
      value: {}
  changeMember:
    an_admin:
      summary: An admin
      value: {role: admin}
  createSeason:
    a_season:
      summary: A season
      value: {name: Spring, starts_at: '2999-03-01', ends_at: '2999-06-01'}
  changeSeason:
    a_name:
      summary: A name
      value: {name: Spring league}
  evaluateCards:
    seven_cards:
      summary: Seven cards
      value:
        cards: [Kh, Ks, 7d, 7c, Ah, 2c, 9s]
  calculateEquities:
    a_flush_draw_against_a_set:
      summary: A flush draw against a set
      value:
        hands:
        - [Kh, Qh]
        - [7s, 7d]
        board: [Ah, 7h, 2c]
    against_any_hand:
      summary: Against any hand
      value:
        hands:
        - [As, Ad]
        - null
    range_against_range:
      summary: Range against range
      value:
        ranges: [AA, KK]
  calculateIcm:
    four_players_and_three_prizes:
      summary: Four players and three prizes
      value:
        stacks: [5000, 3000, 1500, 500]
        payouts: [500, 300, 200]
  createToken:
    a_spare:
      summary: A spare
      value: {name: Spare}
  createPairing:
    no_fields:
      summary: No fields
      value: {}
  pairDevice:
    from_a_phone:
      summary: From a phone
      value: {code: 7KQ2-M9XD-4HTB, name: Phone}
  changeMe:
    a_new_name:
      summary: A new name
      value: {name: Evelyn}
replies:
  createPlayer:
    application/json:
      a_new_player:
        summary: A new player
        value:
          id: 2c624232cdd221771294
          name: Ada
          token: holdem_19581e27de7ced00ff1c786c6d696c79c2dbc239dd4
  createTable:
    application/json:
      a_new_sandbox:
        summary: A new sandbox
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 1
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 2
          you:
            seat: 0
            your_turn: false
            can_deal: false
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
          hand: null
  takeSeat:
    application/json:
      the_second_player:
        summary: The second player
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: null
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 2
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 1
            your_turn: false
            can_deal: true
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
          hand: null
      with_an_expert:
        summary: With an expert
        value:
          id: 4523540f1504cd17100c
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: true
          waiting: false
          anyone_resumes_at: '2026-01-01T12:00:00Z'
          stakes: 10/20 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 400
            max_buy_in: 2000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: private
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: true
            run_it_twice: true
            bots_give_way: true
            chat: false
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4b227777d4dd1fc61c6f
          last_event_id: 43
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 990
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 710
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 2
            player_id: 4ec9599fc203d176a301
            name: Hana
            kind: bot
            style: expert
            label: Expert
            display_name: Hana
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: false
            can_deal: false
            can_rebuy: true
            max_rebuy: 1010
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
          next_hand:
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 3
            deals_at: null
          hand:
            table_id: 4523540f1504cd17100c
            number: 2
            status: complete
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: river
            board: [Ah, 7h, 2c, 9s, 4h]
            second_board: [2d, 5c, Jd, 3c, 8s]
            pot: 1020
            pots:
            - amount: 1020
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 990
              stack: 990
              bet: 0
              committed: 510
              status: all_in
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 510
              stack: 510
              bet: 0
              committed: 510
              status: all_in
              shown: []
              cards: [7s, 7d]
            turn: 2
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 37
            posts:
            - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 980
              to: 990
              all_in: true
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 490
              to: 510
              all_in: true
              out_of_turn: false
            legal_actions: []
            you:
              seat: 0
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              intent: null
              intents: []
            result:
              showdown:
              - seat: 0
                cards: [Kh, Qh]
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                second_best_hand:
                  category: high_card
                  description: High card, king
                  cards: [Kh, Qh, Jd, 8s, 5c]
                  rank: 768
              - seat: 1
                cards: [7s, 7d]
                best_hand:
                  category: three_of_a_kind
                  description: Three of a kind, sevens
                  cards: [7h, 7s, 7d, Ah, 9s]
                  rank: 5387
                second_best_hand:
                  category: pair
                  description: Pair of sevens
                  cards: [7s, 7d, Jd, 8s, 5c]
                  rank: 2447
              returned: {seat: 0, amount: 480}
              pots:
              - amount: 510
                seats: [0, 1]
                winners:
                - {seat: 0, amount: 510}
                board: 1
              - amount: 510
                seats: [0, 1]
                winners:
                - {seat: 1, amount: 510}
                board: 2
              mucked: []
  getMe:
    application/json:
      a_player:
        summary: A player
        value:
          id: 2c624232cdd221771294
          name: Ada
          stream_url: /v1/me/stream?key=6b51d431df5d7f141cbef5ca38f748a1d6eaf726b8a42fb575c3
  listTables:
    application/json:
      one_open_table:
        summary: One open table
        value:
          next: null
          items:
          - id: 4a44dc15364204a80fe8
            tournament_id: null
            counted: false
            status: open
            closed_reason: null
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            closing: false
            paused: false
            waiting: false
            anyone_resumes_at: null
            stakes: 5/10 No-Limit
            settings:
              name: Friday game
              size: 3
              bots: 0
              bot_styles: []
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              starting_stack: 1000
              min_buy_in: 1000
              max_buy_in: 1000
              mixed_hands: null
              limit_small_blind: null
              limit_big_blind: null
              visibility: public
              rebuys: true
              missed_blinds: false
              straddles: false
              mucking: false
              run_it_twice: false
              bots_give_way: false
              chat: true
              live_coach: false
              turn_seconds: null
              time_bank_seconds: null
              auto_deal_seconds: null
              sandbox: true
              seed: null
              club_id: null
            host_id: 2c624232cdd221771294
            invite: null
            last_event_id: 2
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              display_name: Ada
              stack: 1000
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1000
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            open_seats: 1
            you: null
            next_hand:
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              number: 1
              deals_at: null
  listMyTables:
    application/json:
      one_table:
        summary: One table
        value:
          next: null
          items:
          - id: 4a44dc15364204a80fe8
            tournament_id: null
            counted: false
            status: open
            closed_reason: null
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            closing: false
            paused: false
            waiting: false
            anyone_resumes_at: null
            stakes: 5/10 No-Limit
            settings:
              name: Friday game
              size: 3
              bots: 0
              bot_styles: []
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              starting_stack: 1000
              min_buy_in: 1000
              max_buy_in: 1000
              mixed_hands: null
              limit_small_blind: null
              limit_big_blind: null
              visibility: public
              rebuys: true
              missed_blinds: false
              straddles: false
              mucking: false
              run_it_twice: false
              bots_give_way: false
              chat: true
              live_coach: false
              turn_seconds: null
              time_bank_seconds: null
              auto_deal_seconds: null
              sandbox: true
              seed: 7
              club_id: null
            host_id: 2c624232cdd221771294
            invite: 4fc82b26aecb47d2868c
            last_event_id: 2
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              display_name: Ada
              stack: 1000
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1000
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            open_seats: 1
            you:
              seat: 0
              your_turn: false
              can_deal: true
              can_rebuy: false
              max_rebuy: 0
              straddle: false
              muck: true
              run_it_twice: true
              wait_for_big_blind: false
              stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
            next_hand:
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              number: 1
              deals_at: null
  changeSeat:
    application/json:
      sitting_out:
        summary: Sitting out
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: null
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 3
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1000
            sitting_out: true
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 1
            your_turn: false
            can_deal: false
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
          hand: null
  dealHand:
    application/json:
      your_turn:
        summary: Your turn
        value:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 15
          pots: []
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 995
            bet: 5
            committed: 5
            status: active
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 990
            bet: 10
            committed: 10
            status: active
            shown: []
            cards: null
          turn: 0
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 10
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions: []
          legal_actions:
          - {type: fold}
          - {type: call, amount: 5, all_in: false}
          - type: raise
            min: 20
            max: 1000
            presets: {half_pot: 20, pot: 30, all_in: 1000}
          you:
            seat: 0
            best_hand: null
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: call, amount: 5}
            - {type: call_any, amount: null}
          result: null
  streamMyGames:
    text/event-stream:
      it_is_your_turn_at_one_table:
        summary: It is your turn at one table
        value: |+
          retry: 1000
          data: {"type":"table","change":"current","table":{"id":"4a44dc15364204a80fe8","tournament_id":null,"counted":false,"status":"open","closed_reason":null,"created_at":"2026-01-01T12:00:00Z","ended_at":null,"closing":false,"paused":false,"waiting":false,"anyone_resumes_at":null,"stakes":"5/10 No-Limit","settings":{"name":"Friday game","size":3,"bots":0,"bot_styles":[],"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","starting_stack":1000,"min_buy_in":1000,"max_buy_in":1000,"mixed_hands":null,"limit_small_blind":null,"limit_big_blind":null,"visibility":"public","rebuys":true,"missed_blinds":false,"straddles":false,"mucking":false,"run_it_twice":false,"bots_give_way":false,"chat":true,"live_coach":false,"turn_seconds":null,"time_bank_seconds":null,"auto_deal_seconds":null,"sandbox":true,"seed":7,"club_id":null},"host_id":"2c624232cdd221771294","invite":"4fc82b26aecb47d2868c","last_event_id":10,"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"display_name":"Ada","stack":995,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":990,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null}],"open_seats":1,"you":{"seat":0,"your_turn":true,"can_deal":false,"can_rebuy":true,"max_rebuy":5,"straddle":false,"muck":true,"run_it_twice":true,"wait_for_big_blind":false,"stream_url":"/v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554"},"next_hand":{"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"number":2,"deals_at":null}}}

          data: {"type":"caught_up"}

  getTable:
    application/json:
      facing_a_bet_on_the_flop:
        summary: Facing a bet on the flop
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 17
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 970
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 940
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: true
            can_deal: false
            can_rebuy: true
            max_rebuy: 30
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 2
            deals_at: null
          hand:
            table_id: 4a44dc15364204a80fe8
            number: 1
            status: in_progress
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: flop
            board: [Ah, 7h, 2c]
            second_board: null
            pot: 90
            pots:
            - amount: 60
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 970
              bet: 0
              committed: 30
              status: active
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1000
              stack: 940
              bet: 30
              committed: 60
              status: active
              shown: []
              cards: null
            turn: 3
            to_act: 0
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 17
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            legal_actions:
            - {type: fold}
            - {type: call, amount: 30, all_in: false}
            - type: raise
              min: 60
              max: 970
              presets: {half_pot: 90, pot: 150, all_in: 970}
            you:
              seat: 0
              best_hand:
                category: high_card
                description: High card, ace
                cards: [Ah, Kh, Qh, 7h, 2c]
                rank: 1244
              intent: null
              intents:
              - {type: fold, amount: null}
              - {type: check_fold, amount: null}
              - {type: call, amount: 30}
              - {type: call_any, amount: null}
            result: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Friday game: 5/10 No-Limit, table 4a44dc15364204a80fe8

          Hand 1: No-Limit, blinds 5/10

          >  0  Ada  (you)  BTN  970  Kh Qh
             1  Ben         BB   940         bets 30

          Preflop:
            Ada posts the small blind, 5
            Ben posts the big blind, 10
            Ada raises to 30
            Ben calls 20
          Flop: Ah 7h 2c
            Ben bets 30

          Board  Ah 7h 2c
          Pot    90
          You    Kh Qh: High card, ace (Ah Kh Qh 7h 2c)

          Your turn:
             fold              -d type=fold
             call 30           -d type=call
             raise to 60..970  -d type=raise -d to=60
             raise to 90       -d type=raise -d size=half_pot
             raise to 150      -d type=raise -d size=pot
             raise to 970      -d type=raise -d size=all_in
  getAdvice:
    application/json:
      a_flush_draw:
        summary: A flush draw
        value:
          position: button
          starting_hand: {name: KQs, percentile: 0.05279034690799397}
          pot_odds: {call: 30, pot: 90, break_even: 0.25}
          draws:
          - kind: flush
            outs: [2h, 3h, 4h, 5h, 6h, 8h, 9h, Th, Jh]
            next_card: 0.19148936170212766
            by_river: 0.3496762257169288
          equity: 0.7038357674805409
          equity_exact: true
          equity_standard_error: 0.0
          range_equity: 0.6435
  act:
    application/json:
      waiting_for_the_other_player:
        summary: Waiting for the other player
        value:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: turn
          board: [Ah, 7h, 2c, 9s]
          second_board: null
          pot: 120
          pots:
          - amount: 120
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 940
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 940
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: null
          turn: 4
          to_act: 1
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 20
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand:
              category: high_card
              description: High card, ace
              cards: [Ah, Kh, Qh, 9s, 7h]
              rank: 1260
            intent: null
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: check, amount: null}
            - {type: call_any, amount: null}
          result: null
      a_showdown:
        summary: A showdown
        value:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: complete
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: river
          board: [Ah, 7h, 2c, 9s, 4h]
          second_board: null
          pot: 120
          pots:
          - amount: 120
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 1060
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 940
            bet: 0
            committed: 60
            status: active
            shown: []
            cards: [7s, 7d]
          turn: 8
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 32
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 4
            seat: 1
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 5
            seat: 0
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 6
            seat: 1
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 7
            seat: 0
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            intent: null
            intents: []
          result:
            showdown:
            - seat: 1
              cards: [7s, 7d]
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              second_best_hand: null
            - seat: 0
              cards: [Kh, Qh]
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              second_best_hand: null
            returned: null
            pots:
            - amount: 120
              seats: [0, 1]
              winners:
              - {seat: 0, amount: 120}
              board: 1
            mucked: []
      run_twice:
        summary: Run twice
        value:
          table_id: 4523540f1504cd17100c
          number: 2
          status: complete
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: river
          board: [Ah, 7h, 2c, 9s, 4h]
          second_board: [2d, 5c, Jd, 3c, 8s]
          pot: 1020
          pots:
          - amount: 1020
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 990
            stack: 990
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 510
            stack: 510
            bet: 0
            committed: 510
            status: all_in
            shown: []
            cards: [7s, 7d]
          turn: 2
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 37
          posts:
          - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 980
            to: 990
            all_in: true
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 490
            to: 510
            all_in: true
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            intent: null
            intents: []
          result:
            showdown:
            - seat: 0
              cards: [Kh, Qh]
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              second_best_hand:
                category: high_card
                description: High card, king
                cards: [Kh, Qh, Jd, 8s, 5c]
                rank: 768
            - seat: 1
              cards: [7s, 7d]
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              second_best_hand:
                category: pair
                description: Pair of sevens
                cards: [7s, 7d, Jd, 8s, 5c]
                rank: 2447
            returned: {seat: 0, amount: 480}
            pots:
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 0, amount: 510}
              board: 1
            - amount: 510
              seats: [0, 1]
              winners:
              - {seat: 1, amount: 510}
              board: 2
            mucked: []
  getHand:
    application/json:
      as_a_spectator_saw_the_flop:
        summary: As a spectator saw the flop
        value:
          table_id: 4a44dc15364204a80fe8
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: flop
          board: [Ah, 7h, 2c]
          second_board: null
          pot: 60
          pots:
          - amount: 60
            seats: [0, 1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 970
            bet: 0
            committed: 30
            status: active
            shown: []
            cards: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 1000
            stack: 970
            bet: 0
            committed: 30
            status: active
            shown: []
            cards: null
          turn: 2
          to_act: 1
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 15
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          legal_actions: []
          you: null
          result: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Hand 1: No-Limit, blinds 5/10

             0  Ada  (you)  BTN  1060  Kh Qh
             1  Ben         BB    940  7s 7d

          Preflop:
            Ada posts the small blind, 5
            Ben posts the big blind, 10
            Ada raises to 30
            Ben calls 20
          Flop: Ah 7h 2c
            Ben bets 30
            Ada calls 30
          Turn: Ah 7h 2c 9s
            Ben checks
            Ada checks
          River: Ah 7h 2c 9s 4h
            Ben checks
            Ada checks
          Result:
            Ben shows 7s 7d: Three of a kind, sevens (7h 7s 7d Ah 9s)
            Ada shows Kh Qh: Flush, ace high (Ah Kh Qh 7h 4h)
            Ada wins 120

          Board  Ah 7h 2c 9s 4h
          Pot    120
          You    Kh Qh: Flush, ace high (Ah Kh Qh 7h 4h)

          The hand is over. To deal: POST /v1/tables/4a44dc15364204a80fe8/hands
  listActions:
    application/json:
      a_whole_hand:
        summary: A whole hand
        value:
          next: null
          items:
          - turn: 0
            seat: 0
            street: preflop
            type: raise
            amount: 25
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 1
            seat: 1
            street: preflop
            type: call
            amount: 20
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 2
            seat: 1
            street: flop
            type: bet
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 3
            seat: 0
            street: flop
            type: call
            amount: 30
            to: 30
            all_in: false
            out_of_turn: false
          - turn: 4
            seat: 1
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 5
            seat: 0
            street: turn
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 6
            seat: 1
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
          - turn: 7
            seat: 0
            street: river
            type: check
            amount: 0
            to: 0
            all_in: false
            out_of_turn: false
  listStats:
    application/json:
      after_one_hand:
        summary: After one hand
        value:
          next: null
          items:
          - player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            hands: 1
            vpip: 1.0
            pfr: 1.0
            aggression_factor: 0.0
            net: 60
            bb_per_100: 600.0
            bb_per_100_interval: null
            expected_net: 60.0
            all_ins: 0
            steal: 1.0
            steal_chances: 1
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: 1.0
            went_to_showdown_chances: 1
            won_at_showdown: 1.0
            won_at_showdown_chances: 1
            seat: 0
            hands_counted: 1
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            hands: 1
            vpip: 1.0
            pfr: 0.0
            aggression_factor: null
            net: -60
            bb_per_100: -600.0
            bb_per_100_interval: null
            expected_net: -60.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: 0.0
            fold_to_steal_chances: 1
            three_bet: 0.0
            three_bet_chances: 1
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: 1.0
            went_to_showdown_chances: 1
            won_at_showdown: 0.0
            won_at_showdown_chances: 1
            seat: 1
            hands_counted: 1
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Seat  Player  Style  Hands  VPIP    PFR     AF    Net
             0  Ada                1  100.0%  100.0%  0.00  +60
             1  Ben                1  100.0%    0.0%     -  -60

          Player  bb/100  95% interval  Expected net  All-ins
          Ada     +600.0             -         +60.0        0
          Ben     -600.0             -         -60.0        0

          Player  Steal      Fold to steal  3-bet      Fold to 3-bet  4-bet
          Ada     100% of 1              -          -              -      -
          Ben             -    0% of 1        0% of 1              -      -

          Player  C-bet  Fold to c-bet  Check-raise  To showdown  Won there
          Ada         -              -            -  100% of 1    100% of 1
          Ben         -              -            -  100% of 1      0% of 1
  listEvents:
    application/json:
      from_the_first_event_to_a_showdown:
        summary: From the first event to a showdown
        value:
          items:
          - id: 1
            type: player_joined
            hand: null
            at: '2026-01-01T12:00:00Z'
            seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            stack: 1000
            sitting_out: false
          - id: 2
            type: player_joined
            hand: null
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            stack: 1000
            sitting_out: false
          - id: 3
            type: seat_changed
            hand: null
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            reason: sat_out
            stack: 1000
            sitting_out: true
          - id: 4
            type: seat_changed
            hand: null
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            reason: sat_in
            stack: 1000
            sitting_out: false
          - id: 5
            type: hand_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              stack: 1000
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              stack: 1000
          - id: 6
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 5
              seats:
              - {seat: 0, stack: 995, bet: 5}
              - {seat: 1, stack: 1000, bet: 0}
            post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - id: 7
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 15
              seats:
              - {seat: 1, stack: 990, bet: 10}
            post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          - id: 8
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            cards: null
          - id: 9
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            player_id: 2c624232cdd221771294
            cards: [Kh, Qh]
          - id: 10
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 11
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 40
              seats:
              - {seat: 0, stack: 970, bet: 30}
            action:
              turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 12
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 13
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 60
              seats:
              - {seat: 1, stack: 970, bet: 30}
            action:
              turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 14
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 60
              seats:
              - {seat: 0, stack: 970, bet: 0}
              - {seat: 1, stack: 970, bet: 0}
            street: flop
            cards: [Ah, 7h, 2c]
            pots:
            - amount: 60
              seats: [0, 1]
          - id: 15
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 16
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 90
              seats:
              - {seat: 1, stack: 940, bet: 30}
            action:
              turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 17
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 18
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats:
              - {seat: 0, stack: 940, bet: 30}
            action:
              turn: 3
              seat: 0
              street: flop
              type: call
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 19
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats:
              - {seat: 0, stack: 940, bet: 0}
              - {seat: 1, stack: 940, bet: 0}
            street: turn
            cards: [9s]
            pots:
            - amount: 120
              seats: [0, 1]
          - id: 20
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 21
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 4
              seat: 1
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 22
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 23
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 5
              seat: 0
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 24
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            street: river
            cards: [4h]
            pots:
            - amount: 120
              seats: [0, 1]
          - id: 25
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 26
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 6
              seat: 1
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 27
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 28
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 7
              seat: 0
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 29
            type: hand_shown
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            cards: [7s, 7d]
            best_hand:
              category: three_of_a_kind
              description: Three of a kind, sevens
              cards: [7h, 7s, 7d, Ah, 9s]
              rank: 5387
            second_best_hand: null
          - id: 30
            type: hand_shown
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            cards: [Kh, Qh]
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            second_best_hand: null
          - id: 31
            type: pot_awarded
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats:
              - {seat: 0, stack: 1060, bet: 0}
            amount: 120
            seats: [0, 1]
            winners:
            - {seat: 0, amount: 120}
            board: 1
          - id: 32
            type: hand_completed
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats: []
            seats:
            - {seat: 0, stack: 1060}
            - {seat: 1, stack: 940}
          last_event_id: 32
          table:
            id: 4a44dc15364204a80fe8
            tournament_id: null
            counted: false
            status: open
            closed_reason: null
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            closing: false
            paused: false
            waiting: false
            anyone_resumes_at: null
            stakes: 5/10 No-Limit
            settings:
              name: Friday game
              size: 3
              bots: 0
              bot_styles: []
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              starting_stack: 1000
              min_buy_in: 1000
              max_buy_in: 1000
              mixed_hands: null
              limit_small_blind: null
              limit_big_blind: null
              visibility: public
              rebuys: true
              missed_blinds: false
              straddles: false
              mucking: false
              run_it_twice: false
              bots_give_way: false
              chat: true
              live_coach: false
              turn_seconds: null
              time_bank_seconds: null
              auto_deal_seconds: null
              sandbox: true
              seed: 7
              club_id: null
            host_id: 2c624232cdd221771294
            invite: 4fc82b26aecb47d2868c
            last_event_id: 32
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              display_name: Ada
              stack: 1060
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 940
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            open_seats: 1
            you:
              seat: 0
              your_turn: false
              can_deal: true
              can_rebuy: false
              max_rebuy: 0
              straddle: false
              muck: true
              run_it_twice: true
              wait_for_big_blind: false
              stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
            next_hand:
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              number: 2
              deals_at: null
            hand:
              table_id: 4a44dc15364204a80fe8
              number: 1
              status: complete
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              level: null
              button: 0
              street: river
              board: [Ah, 7h, 2c, 9s, 4h]
              second_board: null
              pot: 120
              pots:
              - amount: 120
                seats: [0, 1]
              seats:
              - seat: 0
                player_id: 2c624232cdd221771294
                name: Ada
                kind: human
                style: null
                label: null
                position: button
                starting_stack: 1000
                stack: 1060
                bet: 0
                committed: 60
                status: active
                shown: []
                cards: [Kh, Qh]
              - seat: 1
                player_id: 8527a891e224136950ff
                name: Ben
                kind: human
                style: null
                label: null
                position: big_blind
                starting_stack: 1000
                stack: 940
                bet: 0
                committed: 60
                status: active
                shown: []
                cards: [7s, 7d]
              turn: 8
              to_act: null
              deadline: null
              bank_starts_at: null
              started_at: '2026-01-01T12:00:00Z'
              last_event_id: 32
              posts:
              - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
              - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
              actions:
              - turn: 0
                seat: 0
                street: preflop
                type: raise
                amount: 25
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 1
                seat: 1
                street: preflop
                type: call
                amount: 20
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 2
                seat: 1
                street: flop
                type: bet
                amount: 30
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 3
                seat: 0
                street: flop
                type: call
                amount: 30
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 4
                seat: 1
                street: turn
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 5
                seat: 0
                street: turn
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 6
                seat: 1
                street: river
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 7
                seat: 0
                street: river
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              legal_actions: []
              you:
                seat: 0
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                intent: null
                intents: []
              result:
                showdown:
                - seat: 1
                  cards: [7s, 7d]
                  best_hand:
                    category: three_of_a_kind
                    description: Three of a kind, sevens
                    cards: [7h, 7s, 7d, Ah, 9s]
                    rank: 5387
                  second_best_hand: null
                - seat: 0
                  cards: [Kh, Qh]
                  best_hand:
                    category: flush
                    description: Flush, ace high
                    cards: [Ah, Kh, Qh, 7h, 4h]
                    rank: 7109
                  second_best_hand: null
                returned: null
                pots:
                - amount: 120
                  seats: [0, 1]
                  winners:
                  - {seat: 0, amount: 120}
                  board: 1
                mucked: []
      one_hand_for_a_spectator:
        summary: One hand, for a spectator
        value:
          items:
          - id: 5
            type: hand_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              stack: 1000
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              stack: 1000
          - id: 6
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 5
              seats:
              - {seat: 0, stack: 995, bet: 5}
              - {seat: 1, stack: 1000, bet: 0}
            post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - id: 7
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 15
              seats:
              - {seat: 1, stack: 990, bet: 10}
            post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          - id: 8
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            cards: null
          - id: 9
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            player_id: 2c624232cdd221771294
            cards: null
          - id: 10
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 11
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 40
              seats:
              - {seat: 0, stack: 970, bet: 30}
            action:
              turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 12
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 13
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 60
              seats:
              - {seat: 1, stack: 970, bet: 30}
            action:
              turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 14
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 60
              seats:
              - {seat: 0, stack: 970, bet: 0}
              - {seat: 1, stack: 970, bet: 0}
            street: flop
            cards: [Ah, 7h, 2c]
            pots:
            - amount: 60
              seats: [0, 1]
          - id: 15
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 16
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 90
              seats:
              - {seat: 1, stack: 940, bet: 30}
            action:
              turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 17
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 18
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats:
              - {seat: 0, stack: 940, bet: 30}
            action:
              turn: 3
              seat: 0
              street: flop
              type: call
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 19
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats:
              - {seat: 0, stack: 940, bet: 0}
              - {seat: 1, stack: 940, bet: 0}
            street: turn
            cards: [9s]
            pots:
            - amount: 120
              seats: [0, 1]
          - id: 20
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 21
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 4
              seat: 1
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 22
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 23
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 5
              seat: 0
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 24
            type: board_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            street: river
            cards: [4h]
            pots:
            - amount: 120
              seats: [0, 1]
          - id: 25
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            deadline: null
            bank_starts_at: null
          - id: 26
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 6
              seat: 1
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 27
            type: turn_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            deadline: null
            bank_starts_at: null
          - id: 28
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 120
              seats: []
            action:
              turn: 7
              seat: 0
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 29
            type: hand_shown
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            cards: [7s, 7d]
            best_hand:
              category: three_of_a_kind
              description: Three of a kind, sevens
              cards: [7h, 7s, 7d, Ah, 9s]
              rank: 5387
            second_best_hand: null
          - id: 30
            type: hand_shown
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            cards: [Kh, Qh]
            best_hand:
              category: flush
              description: Flush, ace high
              cards: [Ah, Kh, Qh, 7h, 4h]
              rank: 7109
            second_best_hand: null
          - id: 31
            type: pot_awarded
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats:
              - {seat: 0, stack: 1060, bet: 0}
            amount: 120
            seats: [0, 1]
            winners:
            - {seat: 0, amount: 120}
            board: 1
          - id: 32
            type: hand_completed
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats: []
            seats:
            - {seat: 0, stack: 1060}
            - {seat: 1, stack: 940}
          last_event_id: 32
          table:
            id: 4a44dc15364204a80fe8
            tournament_id: null
            counted: false
            status: open
            closed_reason: null
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            closing: false
            paused: false
            waiting: false
            anyone_resumes_at: null
            stakes: 5/10 No-Limit
            settings:
              name: Friday game
              size: 3
              bots: 0
              bot_styles: []
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              starting_stack: 1000
              min_buy_in: 1000
              max_buy_in: 1000
              mixed_hands: null
              limit_small_blind: null
              limit_big_blind: null
              visibility: public
              rebuys: true
              missed_blinds: false
              straddles: false
              mucking: false
              run_it_twice: false
              bots_give_way: false
              chat: true
              live_coach: false
              turn_seconds: null
              time_bank_seconds: null
              auto_deal_seconds: null
              sandbox: true
              seed: null
              club_id: null
            host_id: 2c624232cdd221771294
            invite: null
            last_event_id: 32
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              display_name: Ada
              stack: 1060
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 940
              sitting_out: false
              leaving: false
              rebuy_pending: false
              owes: 0
              time_bank: null
            open_seats: 1
            you: null
            next_hand:
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              number: 2
              deals_at: null
            hand:
              table_id: 4a44dc15364204a80fe8
              number: 1
              status: complete
              structure: no_limit
              small_blind: 5
              big_blind: 10
              ante: 0
              ante_by: everyone
              level: null
              button: 0
              street: river
              board: [Ah, 7h, 2c, 9s, 4h]
              second_board: null
              pot: 120
              pots:
              - amount: 120
                seats: [0, 1]
              seats:
              - seat: 0
                player_id: 2c624232cdd221771294
                name: Ada
                kind: human
                style: null
                label: null
                position: button
                starting_stack: 1000
                stack: 1060
                bet: 0
                committed: 60
                status: active
                shown: []
                cards: [Kh, Qh]
              - seat: 1
                player_id: 8527a891e224136950ff
                name: Ben
                kind: human
                style: null
                label: null
                position: big_blind
                starting_stack: 1000
                stack: 940
                bet: 0
                committed: 60
                status: active
                shown: []
                cards: [7s, 7d]
              turn: 8
              to_act: null
              deadline: null
              bank_starts_at: null
              started_at: '2026-01-01T12:00:00Z'
              last_event_id: 32
              posts:
              - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
              - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
              actions:
              - turn: 0
                seat: 0
                street: preflop
                type: raise
                amount: 25
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 1
                seat: 1
                street: preflop
                type: call
                amount: 20
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 2
                seat: 1
                street: flop
                type: bet
                amount: 30
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 3
                seat: 0
                street: flop
                type: call
                amount: 30
                to: 30
                all_in: false
                out_of_turn: false
              - turn: 4
                seat: 1
                street: turn
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 5
                seat: 0
                street: turn
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 6
                seat: 1
                street: river
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              - turn: 7
                seat: 0
                street: river
                type: check
                amount: 0
                to: 0
                all_in: false
                out_of_turn: false
              legal_actions: []
              you: null
              result:
                showdown:
                - seat: 1
                  cards: [7s, 7d]
                  best_hand:
                    category: three_of_a_kind
                    description: Three of a kind, sevens
                    cards: [7h, 7s, 7d, Ah, 9s]
                    rank: 5387
                  second_best_hand: null
                - seat: 0
                  cards: [Kh, Qh]
                  best_hand:
                    category: flush
                    description: Flush, ace high
                    cards: [Ah, Kh, Qh, 7h, 4h]
                    rank: 7109
                  second_best_hand: null
                returned: null
                pots:
                - amount: 120
                  seats: [0, 1]
                  winners:
                  - {seat: 0, amount: 120}
                  board: 1
                mucked: []
  exportHistory:
    text/plain:
      phh:
        summary: PHH
        value: |+
          [1000000000000000001]
          variant = "NT"
          min_bet = 10
          ante_trimming_status = true
          antes = [
              0,
              0,
          ]
          blinds_or_straddles = [
              5,
              10,
          ]
          starting_stacks = [
              1000,
              1000,
          ]
          actions = [
              "d dh p1 7s7d",
              "d dh p2 KhQh",
              "p2 cbr 30",
              "p1 cc",
              "d db Ah7h2c",
              "p1 cbr 30",
              "p2 cc",
              "d db 9s",
              "p1 cc",
              "p2 cc",
              "d db 4h",
              "p1 cc",
              "p2 cc",
              "p1 sm 7s7d",
              "p2 sm KhQh",
          ]
          time = 12:00:00
          time_zone = "UTC"
          day = 1
          month = 1
          year = 2026
          hand = 1
          table = "Friday game"
          seat_count = 3
          seats = [
              2,
              1,
          ]
          players = [
              "Ben",
              "Ada",
          ]
          finishing_stacks = [
              940,
              1060,
          ]
          winnings = [
              0,
              120,
          ]
          _structure = "no_limit"
          _player_ids = [
              "8527a891e224136950ff",
              "2c624232cdd221771294",
          ]
          _hero = 2

      pokerstars:
        summary: PokerStars
        value: |+
          PokerStars Hand #1000000000000000001:  Hold'em No Limit (5/10) - 2026/01/01 12:00:00 UTC [2026/01/01 07:00:00 ET]
          Table 'Friday_game' 3-max (Play Money) Seat #1 is the button
          Seat 1: Ada (1000 in chips)
          Seat 2: Ben (1000 in chips)
          Ada: posts small blind 5
          Ben: posts big blind 10
          *** HOLE CARDS ***
          Dealt to Ada [Kh Qh]
          Ada: raises 20 to 30
          Ben: calls 20
          *** FLOP *** [Ah 7h 2c]
          Ben: bets 30
          Ada: calls 30
          *** TURN *** [Ah 7h 2c] [9s]
          Ben: checks
          Ada: checks
          *** RIVER *** [Ah 7h 2c 9s] [4h]
          Ben: checks
          Ada: checks
          *** SHOW DOWN ***
          Ben: shows [7s 7d] (three of a kind, Sevens)
          Ada: shows [Kh Qh] (a flush, Ace high)
          Ada collected 120 from pot
          *** SUMMARY ***
          Total pot 120 | Rake 0
          Board [Ah 7h 2c 9s 4h]
          Seat 1: Ada (button) (small blind) showed [Kh Qh] and won (120) with a flush, Ace high
          Seat 2: Ben (big blind) showed [7s 7d] and lost with three of a kind, Sevens



  getMyStats:
    application/json:
      after_two_hands:
        summary: After two hands
        value:
          hands: 2
          vpip: 1.0
          pfr: 1.0
          aggression_factor: null
          net: 55
          bb_per_100: 275.0
          bb_per_100_interval: null
          expected_net: 55.0
          all_ins: 0
          steal: 1.0
          steal_chances: 1
          fold_to_steal: 0.0
          fold_to_steal_chances: 1
          three_bet: 1.0
          three_bet_chances: 1
          fold_to_three_bet: null
          fold_to_three_bet_chances: 0
          four_bet: null
          four_bet_chances: 0
          continuation_bet: 1.0
          continuation_bet_chances: 1
          fold_to_continuation_bet: null
          fold_to_continuation_bet_chances: 0
          check_raise: null
          check_raise_chances: 0
          went_to_showdown: 0.0
          went_to_showdown_chances: 1
          won_at_showdown: null
          won_at_showdown_chances: 0
          up_to_date: true
          by_position:
          - hands: 0
            vpip: null
            pfr: null
            aggression_factor: null
            net: 0
            bb_per_100: null
            bb_per_100_interval: null
            expected_net: 0.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: null
            went_to_showdown_chances: 0
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: early
          - hands: 0
            vpip: null
            pfr: null
            aggression_factor: null
            net: 0
            bb_per_100: null
            bb_per_100_interval: null
            expected_net: 0.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: null
            went_to_showdown_chances: 0
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: middle
          - hands: 0
            vpip: null
            pfr: null
            aggression_factor: null
            net: 0
            bb_per_100: null
            bb_per_100_interval: null
            expected_net: 0.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: null
            went_to_showdown_chances: 0
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: cutoff
          - hands: 1
            vpip: 1.0
            pfr: 1.0
            aggression_factor: null
            net: 30
            bb_per_100: 300.0
            bb_per_100_interval: null
            expected_net: 30.0
            all_ins: 0
            steal: 1.0
            steal_chances: 1
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: 1.0
            continuation_bet_chances: 1
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: 0.0
            went_to_showdown_chances: 1
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: button
          - hands: 0
            vpip: null
            pfr: null
            aggression_factor: null
            net: 0
            bb_per_100: null
            bb_per_100_interval: null
            expected_net: 0.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: null
            fold_to_steal_chances: 0
            three_bet: null
            three_bet_chances: 0
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: null
            went_to_showdown_chances: 0
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: small_blind
          - hands: 1
            vpip: 1.0
            pfr: 1.0
            aggression_factor: null
            net: 25
            bb_per_100: 250.0
            bb_per_100_interval: null
            expected_net: 25.0
            all_ins: 0
            steal: null
            steal_chances: 0
            fold_to_steal: 0.0
            fold_to_steal_chances: 1
            three_bet: 1.0
            three_bet_chances: 1
            fold_to_three_bet: null
            fold_to_three_bet_chances: 0
            four_bet: null
            four_bet_chances: 0
            continuation_bet: null
            continuation_bet_chances: 0
            fold_to_continuation_bet: null
            fold_to_continuation_bet_chances: 0
            check_raise: null
            check_raise_chances: 0
            went_to_showdown: null
            went_to_showdown_chances: 0
            won_at_showdown: null
            won_at_showdown_chances: 0
            position: big_blind
          unit: chips
          units: [chips]
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Position   Hands  VPIP    PFR     AF  Net
          Button         1  100.0%  100.0%   -  +30
          Big blind      1  100.0%  100.0%   -  +25
          All            2  100.0%  100.0%   -  +55

          Position   bb/100  95% interval  Expected net  All-ins
          Button     +300.0             -         +30.0        0
          Big blind  +250.0             -         +25.0        0
          All        +275.0             -         +55.0        0

          Position   Steal      Fold to steal  3-bet      Fold to 3-bet  4-bet
          Button     100% of 1              -          -              -      -
          Big blind          -    0% of 1      100% of 1              -      -
          All        100% of 1    0% of 1      100% of 1              -      -

          Position   C-bet      Fold to c-bet  Check-raise  To showdown  Won there
          Button     100% of 1              -            -    0% of 1            -
          Big blind          -              -            -            -          -
          All        100% of 1              -            -    0% of 1            -
  rebuy:
    application/json:
      topped_up:
        summary: Topped up
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: null
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 33
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1060
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 1
            your_turn: false
            can_deal: true
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=e629fa6598d732768f7cb17ef6d19c7a5b1ee83b907c595526dc
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 2
            deals_at: null
          hand:
            table_id: 4a44dc15364204a80fe8
            number: 1
            status: complete
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: river
            board: [Ah, 7h, 2c, 9s, 4h]
            second_board: null
            pot: 120
            pots:
            - amount: 120
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 1060
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1000
              stack: 940
              bet: 0
              committed: 60
              status: active
              shown: []
              cards: [7s, 7d]
            turn: 8
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 32
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 25
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 20
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: flop
              type: bet
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 3
              seat: 0
              street: flop
              type: call
              amount: 30
              to: 30
              all_in: false
              out_of_turn: false
            - turn: 4
              seat: 1
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 5
              seat: 0
              street: turn
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 6
              seat: 1
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            - turn: 7
              seat: 0
              street: river
              type: check
              amount: 0
              to: 0
              all_in: false
              out_of_turn: false
            legal_actions: []
            you:
              seat: 1
              best_hand:
                category: three_of_a_kind
                description: Three of a kind, sevens
                cards: [7h, 7s, 7d, Ah, 9s]
                rank: 5387
              intent: null
              intents: []
            result:
              showdown:
              - seat: 1
                cards: [7s, 7d]
                best_hand:
                  category: three_of_a_kind
                  description: Three of a kind, sevens
                  cards: [7h, 7s, 7d, Ah, 9s]
                  rank: 5387
                second_best_hand: null
              - seat: 0
                cards: [Kh, Qh]
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                second_best_hand: null
              returned: null
              pots:
              - amount: 120
                seats: [0, 1]
                winners:
                - {seat: 0, amount: 120}
                board: 1
              mucked: []
  listHands:
    application/json:
      a_win_by_fold:
        summary: A win by fold
        value:
          next: '2'
          items:
          - table_id: 4a44dc15364204a80fe8
            number: 2
            status: complete
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 1
            street: preflop
            board: []
            second_board: null
            pot: 50
            pots:
            - amount: 50
              seats: [0]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1060
              stack: 1085
              bet: 0
              committed: 25
              status: active
              shown: []
              cards: [Kc, Tc]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 975
              bet: 0
              committed: 25
              status: folded
              shown: []
              cards: null
            turn: 3
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 47
            posts:
            - {seat: 1, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 0, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 1
              street: preflop
              type: raise
              amount: 20
              to: 25
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 0
              street: preflop
              type: raise
              amount: 52
              to: 62
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: preflop
              type: fold
              amount: 0
              to: 25
              all_in: false
              out_of_turn: false
            legal_actions: []
            you:
              seat: 0
              best_hand: null
              intent: null
              intents: []
            result:
              showdown: []
              returned: {seat: 0, amount: 37}
              pots:
              - amount: 50
                seats: [0]
                winners:
                - {seat: 0, amount: 50}
                board: 1
              mucked: []
  closeTable:
    application/json:
      closed_by_its_host:
        summary: Closed by its host
        value:
          id: 4a44dc15364204a80fe8
          tournament_id: null
          counted: false
          status: closed
          closed_reason: host
          created_at: '2026-01-01T12:00:00Z'
          ended_at: '2026-01-01T12:00:00Z'
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 1000
            max_buy_in: 1000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: public
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: false
            run_it_twice: false
            bots_give_way: false
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4fc82b26aecb47d2868c
          last_event_id: 48
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1085
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 975
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 0
          you:
            seat: 0
            your_turn: false
            can_deal: false
            can_rebuy: false
            max_rebuy: 0
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554
          next_hand: null
          hand:
            table_id: 4a44dc15364204a80fe8
            number: 2
            status: complete
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 1
            street: preflop
            board: []
            second_board: null
            pot: 50
            pots:
            - amount: 50
              seats: [0]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 1060
              stack: 1085
              bet: 0
              committed: 25
              status: active
              shown: []
              cards: [Kc, Tc]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 1000
              stack: 975
              bet: 0
              committed: 25
              status: folded
              shown: []
              cards: null
            turn: 3
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 47
            posts:
            - {seat: 1, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 0, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 1
              street: preflop
              type: raise
              amount: 20
              to: 25
              all_in: false
              out_of_turn: false
            - turn: 1
              seat: 0
              street: preflop
              type: raise
              amount: 52
              to: 62
              all_in: false
              out_of_turn: false
            - turn: 2
              seat: 1
              street: preflop
              type: fold
              amount: 0
              to: 25
              all_in: false
              out_of_turn: false
            legal_actions: []
            you:
              seat: 0
              best_hand: null
              intent: null
              intents: []
            result:
              showdown: []
              returned: {seat: 0, amount: 37}
              pots:
              - amount: 50
                seats: [0]
                winners:
                - {seat: 0, amount: 50}
                board: 1
              mucked: []
  streamEvents:
    text/event-stream:
      until_the_table_closes:
        summary: Until the table closes
        value: |+
          retry: 1000
          id: 45
          data: {"id":45,"type":"bet_returned","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":50,"seats":[{"seat":0,"stack":1035,"bet":25}]},"seat":0,"amount":37}

          id: 46
          data: {"id":46,"type":"pot_awarded","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":0,"seats":[{"seat":0,"stack":1085,"bet":0},{"seat":1,"stack":975,"bet":0}]},"amount":50,"seats":[0],"winners":[{"seat":0,"amount":50}],"board":1}

          id: 47
          data: {"id":47,"type":"hand_completed","hand":2,"at":"2026-01-01T12:00:00Z","after":{"pot":0,"seats":[]},"seats":[{"seat":0,"stack":1085},{"seat":1,"stack":975}]}

          id: 48
          data: {"id":48,"type":"table_closed","hand":null,"at":"2026-01-01T12:00:00Z","reason":"host"}

          data: {"type":"snapshot","table":{"id":"4a44dc15364204a80fe8","tournament_id":null,"counted":false,"status":"closed","closed_reason":"host","created_at":"2026-01-01T12:00:00Z","ended_at":"2026-01-01T12:00:00Z","closing":false,"paused":false,"waiting":false,"anyone_resumes_at":null,"stakes":"5/10 No-Limit","settings":{"name":"Friday game","size":3,"bots":0,"bot_styles":[],"structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","starting_stack":1000,"min_buy_in":1000,"max_buy_in":1000,"mixed_hands":null,"limit_small_blind":null,"limit_big_blind":null,"visibility":"public","rebuys":true,"missed_blinds":false,"straddles":false,"mucking":false,"run_it_twice":false,"bots_give_way":false,"chat":true,"live_coach":false,"turn_seconds":null,"time_bank_seconds":null,"auto_deal_seconds":null,"sandbox":true,"seed":7,"club_id":null},"host_id":"2c624232cdd221771294","invite":"4fc82b26aecb47d2868c","last_event_id":48,"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"display_name":"Ada","stack":1085,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":975,"sitting_out":false,"leaving":false,"rebuy_pending":false,"owes":0,"time_bank":null}],"open_seats":0,"you":{"seat":0,"your_turn":false,"can_deal":false,"can_rebuy":false,"max_rebuy":0,"straddle":false,"muck":true,"run_it_twice":true,"wait_for_big_blind":false,"stream_url":"/v1/tables/4a44dc15364204a80fe8/stream?key=6b51d431df5d7f141cbe3fdba35f04dc8c462986c992bcf87554"},"next_hand":null,"hand":{"table_id":"4a44dc15364204a80fe8","number":2,"status":"complete","structure":"no_limit","small_blind":5,"big_blind":10,"ante":0,"ante_by":"everyone","level":null,"button":1,"street":"preflop","board":[],"second_board":null,"pot":50,"pots":[{"amount":50,"seats":[0]}],"seats":[{"seat":0,"player_id":"2c624232cdd221771294","name":"Ada","kind":"human","style":null,"label":null,"position":"big_blind","starting_stack":1060,"stack":1085,"bet":0,"committed":25,"status":"active","shown":[],"cards":["Kc","Tc"]},{"seat":1,"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"position":"button","starting_stack":1000,"stack":975,"bet":0,"committed":25,"status":"folded","shown":[],"cards":null}],"turn":3,"to_act":null,"deadline":null,"bank_starts_at":null,"started_at":"2026-01-01T12:00:00Z","last_event_id":47,"posts":[{"seat":1,"kind":"small_blind","amount":5,"all_in":false,"dead":false},{"seat":0,"kind":"big_blind","amount":10,"all_in":false,"dead":false}],"actions":[{"turn":0,"seat":1,"street":"preflop","type":"raise","amount":20,"to":25,"all_in":false,"out_of_turn":false},{"turn":1,"seat":0,"street":"preflop","type":"raise","amount":52,"to":62,"all_in":false,"out_of_turn":false},{"turn":2,"seat":1,"street":"preflop","type":"fold","amount":0,"to":25,"all_in":false,"out_of_turn":false}],"legal_actions":[],"you":{"seat":0,"best_hand":null,"intent":null,"intents":[]},"result":{"showdown":[],"returned":{"seat":0,"amount":37},"pots":[{"amount":50,"seats":[0],"winners":[{"seat":0,"amount":50}],"board":1}],"mucked":[]}}}}

  renewToken:
    application/json:
      a_new_token:
        summary: A new token
        value: {token: holdem_6f4b6612125fb3a0daec804eff5a3f5747ada4eaa22}
  replaceInvite:
    application/json:
      a_new_invite:
        summary: A new invite
        value:
          id: 4523540f1504cd17100c
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 5/10 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 400
            max_buy_in: 2000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: private
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: true
            run_it_twice: true
            bots_give_way: true
            chat: true
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4b227777d4dd1fc61c6f
          last_event_id: 1
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 2
          you:
            seat: 0
            your_turn: false
            can_deal: false
            can_rebuy: false
            max_rebuy: 1000
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
          next_hand:
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            number: 1
            deals_at: null
          hand: null
  postMessage:
    application/json:
      a_message:
        summary: A message
        value:
          id: 3
          type: message_posted
          hand: null
          at: '2026-01-01T12:00:00Z'
          seat: 1
          player_id: 8527a891e224136950ff
          name: Ben
          text: Good luck!
  listMessages:
    application/json:
      one_message:
        summary: One message
        value:
          next: null
          items:
          - id: 3
            type: message_posted
            hand: null
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            text: Good luck!
  changeTable:
    application/json:
      higher_blinds:
        summary: Higher blinds
        value:
          id: 4523540f1504cd17100c
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 10/20 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 400
            max_buy_in: 2000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: private
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: true
            run_it_twice: true
            bots_give_way: true
            chat: false
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4b227777d4dd1fc61c6f
          last_event_id: 4
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 1000
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 500
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: false
            can_deal: true
            can_rebuy: false
            max_rebuy: 1000
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
          next_hand:
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            deals_at: null
          hand: null
  setIntent:
    application/json:
      waiting:
        summary: Waiting
        value:
          table_id: 4523540f1504cd17100c
          number: 1
          status: in_progress
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 30
          pots: []
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 990
            bet: 10
            committed: 10
            status: active
            shown: []
            cards: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 500
            stack: 480
            bet: 20
            committed: 20
            status: active
            shown: []
            cards: [7s, 7d]
          turn: 0
          to_act: 0
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 10
          posts:
          - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
          actions: []
          legal_actions: []
          you:
            seat: 1
            best_hand: null
            intent: {type: check_fold, amount: null}
            intents:
            - {type: fold, amount: null}
            - {type: check_fold, amount: null}
            - {type: check, amount: null}
            - {type: call_any, amount: null}
          result: null
  showCards:
    application/json:
      one_card_shown:
        summary: One card shown
        value:
          table_id: 4523540f1504cd17100c
          number: 1
          status: complete
          structure: no_limit
          small_blind: 10
          big_blind: 20
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 20
          pots:
          - amount: 20
            seats: [1]
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 1000
            stack: 990
            bet: 0
            committed: 10
            status: folded
            shown: [Kh]
            cards: [Kh, Qh]
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 500
            stack: 510
            bet: 0
            committed: 10
            status: active
            shown: []
            cards: null
          turn: 1
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 15
          posts:
          - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 10
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand: null
            intent: null
            intents: []
          result:
            showdown: []
            returned: {seat: 1, amount: 10}
            pots:
            - amount: 20
              seats: [1]
              winners:
              - {seat: 1, amount: 20}
              board: 1
            mucked: []
  adjustStack:
    application/json:
      a_mended_stack:
        summary: A mended stack
        value:
          id: 4523540f1504cd17100c
          tournament_id: null
          counted: false
          status: open
          closed_reason: null
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          closing: false
          paused: false
          waiting: false
          anyone_resumes_at: null
          stakes: 10/20 No-Limit
          settings:
            name: Friday game
            size: 3
            bots: 0
            bot_styles: []
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            ante_by: everyone
            starting_stack: 1000
            min_buy_in: 400
            max_buy_in: 2000
            mixed_hands: null
            limit_small_blind: null
            limit_big_blind: null
            visibility: private
            rebuys: true
            missed_blinds: false
            straddles: false
            mucking: true
            run_it_twice: true
            bots_give_way: true
            chat: false
            live_coach: false
            turn_seconds: null
            time_bank_seconds: null
            auto_deal_seconds: null
            sandbox: true
            seed: 7
            club_id: null
          host_id: 2c624232cdd221771294
          invite: 4b227777d4dd1fc61c6f
          last_event_id: 39
          seats:
          - seat: 0
            player_id: 2c624232cdd221771294
            name: Ada
            kind: human
            style: null
            label: null
            display_name: Ada
            stack: 990
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          - seat: 1
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 710
            sitting_out: false
            leaving: false
            rebuy_pending: false
            owes: 0
            time_bank: null
          open_seats: 1
          you:
            seat: 0
            your_turn: false
            can_deal: true
            can_rebuy: true
            max_rebuy: 1010
            straddle: false
            muck: true
            run_it_twice: true
            wait_for_big_blind: false
            stream_url: /v1/tables/4523540f1504cd17100c/stream?key=6b51d431df5d7f141cbe9400f1b21cb527d7fa3d3eabba93557a
          next_hand:
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 3
            deals_at: null
          hand:
            table_id: 4523540f1504cd17100c
            number: 2
            status: complete
            structure: no_limit
            small_blind: 10
            big_blind: 20
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: river
            board: [Ah, 7h, 2c, 9s, 4h]
            second_board: [2d, 5c, Jd, 3c, 8s]
            pot: 1020
            pots:
            - amount: 1020
              seats: [0, 1]
            seats:
            - seat: 0
              player_id: 2c624232cdd221771294
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 990
              stack: 990
              bet: 0
              committed: 510
              status: all_in
              shown: []
              cards: [Kh, Qh]
            - seat: 1
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 510
              stack: 510
              bet: 0
              committed: 510
              status: all_in
              shown: []
              cards: [7s, 7d]
            turn: 2
            to_act: null
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 37
            posts:
            - {seat: 0, kind: small_blind, amount: 10, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 20, all_in: false, dead: false}
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: raise
              amount: 980
              to: 990
              all_in: true
              out_of_turn: false
            - turn: 1
              seat: 1
              street: preflop
              type: call
              amount: 490
              to: 510
              all_in: true
              out_of_turn: false
            legal_actions: []
            you:
              seat: 0
              best_hand:
                category: flush
                description: Flush, ace high
                cards: [Ah, Kh, Qh, 7h, 4h]
                rank: 7109
              intent: null
              intents: []
            result:
              showdown:
              - seat: 0
                cards: [Kh, Qh]
                best_hand:
                  category: flush
                  description: Flush, ace high
                  cards: [Ah, Kh, Qh, 7h, 4h]
                  rank: 7109
                second_best_hand:
                  category: high_card
                  description: High card, king
                  cards: [Kh, Qh, Jd, 8s, 5c]
                  rank: 768
              - seat: 1
                cards: [7s, 7d]
                best_hand:
                  category: three_of_a_kind
                  description: Three of a kind, sevens
                  cards: [7h, 7s, 7d, Ah, 9s]
                  rank: 5387
                second_best_hand:
                  category: pair
                  description: Pair of sevens
                  cards: [7s, 7d, Jd, 8s, 5c]
                  rank: 2447
              returned: {seat: 0, amount: 480}
              pots:
              - amount: 510
                seats: [0, 1]
                winners:
                - {seat: 0, amount: 510}
                board: 1
              - amount: 510
                seats: [0, 1]
                winners:
                - {seat: 1, amount: 510}
                board: 2
              mucked: []
  listLedger:
    application/json:
      after_two_hands:
        summary: After two hands
        value:
          next: null
          items:
          - player_id: 2c624232cdd221771294
            name: Ada
            display_name: Ada
            seat: 0
            bought_in: 1000
            adjusted: 0
            stack: 990
            net: -10
          - player_id: 8527a891e224136950ff
            name: Ben
            display_name: Ben
            seat: 1
            bought_in: 700
            adjusted: -100
            stack: 710
            net: 10
    text/csv:
      for_a_spreadsheet:
        summary: For a spreadsheet
        value: "\uFEFFseat,player_id,name,display_name,bought_in,adjusted,stack,net\r\n0,2c624232cdd221771294,Ada,Ada,1000,0,990,-10\r\
          \n1,8527a891e224136950ff,Ben,Ben,700,-100,710,10\r\n"
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Seat  Player  Bought in  Stack  Net
             0  Ada          1000    990  -10
             1  Ben           700    710  +10  adjusted by -100
  getRecommendation:
    application/json:
      eight_big_blinds_on_the_button:
        summary: Eight big blinds on the button
        value:
          turn: 0
          seat: 0
          action: {type: raise, to: 80}
          options:
          - {type: fold, to: null, frequency: 0.0, ev: 0.0}
          - {type: raise, to: 80, frequency: 1.0, ev: 16.268}
          against: equilibrium
          method: push_fold
          exploitability: null
          margin: 0.075
          range_equity: 0.6295
          ranges:
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          explanation: 'A9s is in the best 10% of starting hands, and you are on the button with 1 player
            still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
            in the pot at once or sees all five cards.'
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          A9s is in the best 10% of starting hands, and you are on the button with 1 player still
          to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15 in
          the pot at once or sees all five cards.

             Option       Played  Chips
             fold             0%   +0.0
          >  raise to 80    100%  +16.3
          Solved as a game of push or fold. A difference under 0.1 big blinds may be its own error.

          To play it: -d type=raise -d to=80 -d turn=0
  getReview:
    application/json:
      a_fold_that_cost_chips:
        summary: A fold that cost chips
        value:
          items:
          - turn: 0
            seat: 0
            action: {type: raise, to: 80}
            options:
            - {type: fold, to: null, frequency: 0.0, ev: 0.0}
            - {type: raise, to: 80, frequency: 1.0, ev: 16.268}
            against: equilibrium
            method: push_fold
            exploitability: null
            margin: 0.075
            range_equity: 0.6295
            ranges:
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 0
              position: button
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 1
              position: big_blind
            explanation: 'A9s is in the best 10% of starting hands, and you are on the button with 1 player
              still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
              in the pot at once or sees all five cards.'
            street: preflop
            board: []
            cards: [Ah, 9h]
            pot: 15
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: fold
              amount: 0
              to: 5
              all_in: false
              out_of_turn: false
              position: button
            played: {type: fold, to: null}
            played_ev: 0.0
            ev_loss: 1.627
            grade: blunder
            note: Folding loses about 1.6 big blinds next to going all-in for 80.
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          You hold Ah 9h: seat 0, button

          Preflop:
            You fold
              | BLUNDER, -1.6 bb (turn 0, pot 15)
              | Folding loses about 1.6 big blinds next to going all-in for 80.
              | A9s is in the best 10% of starting hands, and you are on the button with 1 player
              | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
              | the 15 in the pot at once or sees all five cards.

          Decisions: 1 blunder. Lost by them: 1.6 big blinds.
  recommend:
    application/json:
      a_chart:
        summary: A chart
        value:
          turn: 0
          seat: 0
          position: button
          street: preflop
          board: []
          pot: 15
          legal_actions:
          - {type: fold}
          - {type: call, amount: 5, all_in: false}
          - type: raise
            min: 20
            max: 100
            presets: {half_pot: 20, pot: 30, all_in: 100}
          against: equilibrium
          method: push_fold
          strategy:
          - type: fold
            to: null
            frequency: 0.4172
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.289, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
          - type: raise
            to: 100
            frequency: 0.5828
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.711, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
          ranges:
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          cards: null
          action: null
          options: null
          exploitability: null
          margin: null
          range_equity: null
          explanation: null
          played: null
          played_ev: null
          ev_loss: null
          grade: null
          note: null
      a_grade:
        summary: A grade
        value:
          turn: 1
          seat: 1
          position: big_blind
          street: preflop
          board: []
          pot: 110
          legal_actions:
          - {type: fold}
          - {type: call, amount: 90, all_in: true}
          against: equilibrium
          method: push_fold
          strategy:
          - type: fold
            to: null
            frequency: 0.6275
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 1.0]
            - [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 1.0]
            - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0]
            - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0]
            - [0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]
          - type: call
            to: null
            frequency: 0.3725
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]
            - [1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0]
            - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
            - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]
            - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]
          ranges:
          - range: 22+, A2s+, K2s+, Q2s+, J3s+, T4s+, 95s+, 84s+, 74s+, 64s+, 53s+, 43s:0.7, A2o+, K2o+,
              Q7o+, J8o+, T8o+, 97o+, 87o, 76o
            share: 0.581935
            grid:
            - - 1.0
              - 1.0
              - 1.0
              - 1.0
              - 0.999
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
            - - 1.0
              - 1.0
              - 0.999
              - 0.999
              - 0.999
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
            - - 1.0
              - 0.999
              - 1.0
              - 0.999
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
            - - 1.0
              - 0.998
              - 0.998
              - 1.0
              - 0.999
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.0
            - - 0.999
              - 0.998
              - 0.998
              - 0.998
              - 1.0
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.0
              - 0.0
            - - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 1.0
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.0
              - 0.0
              - 0.0
            - - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 1.0
              - 0.998
              - 0.998
              - 0.998
              - 0.998
              - 0.0
              - 0.0
            - - 0.998
              - 0.998
              - 0.998
              - 0.0
              - 0.0
              - 0.998
              - 0.998
              - 1.0
              - 0.998
              - 0.998
              - 0.998
              - 0.0
              - 0.0
            - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.998, 0.999, 0.998, 0.998, 0.0, 0.0]
            - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.998, 0.998, 0.0]
            - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.71, 0.0]
            - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999, 0.0]
            - [0.998, 0.998, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.999]
            seat: 0
            position: button
          - range: any
            share: 1.0
            grid:
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
            seat: 1
            position: big_blind
          cards: [Kh, Jd]
          action: {type: call, to: null}
          options:
          - {type: fold, to: null, frequency: 0.0, ev: 0.0}
          - {type: call, to: null, frequency: 1.0, ev: 21.199}
          exploitability: null
          margin: 0.1
          range_equity: 0.5606
          explanation: 'With KJo, you would win 56% of showdowns against what the button is likely to
            hold after going all-in (about 58% of hands). Call 90: at pot odds of 90 to win 110 a call
            needs 45%, and you have more than that.'
          played: {type: fold, to: null}
          played_ev: 0.0
          ev_loss: 2.12
          grade: mistake
          note: Folding loses about 2.1 big blinds next to calling 90.
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Seat 0 (button) is to act. The pot is 15.

          Fold: 41.7% of the range

          Raise to 100: 58.3% of the range
              A   K   Q   J   T   9   8   7   6   5   4   3      2
          A | AA  AKs AQs AJs ATs A9s A8s A7s A6s A5s A4s A3s    A2s
          K | AKo KK  KQs KJs KTs K9s K8s K7s K6s K5s K4s K3s    K2s
          Q | AQo KQo QQ  QJs QTs Q9s Q8s Q7s Q6s Q5s Q4s Q3s    Q2s
          J | AJo KJo QJo JJ  JTs J9s J8s J7s J6s J5s J4s J3s    .
          T | ATo KTo QTo JTo TT  T9s T8s T7s T6s T5s T4s .      .
          9 | A9o K9o Q9o J9o T9o 99  98s 97s 96s 95s .   .      .
          8 | A8o K8o Q8o J8o T8o 98o 88  87s 86s 85s 84s .      .
          7 | A7o K7o Q7o .   .   97o 87o 77  76s 75s 74s .      .
          6 | A6o K6o .   .   .   .   .   76o 66  65s 64s .      .
          5 | A5o K5o .   .   .   .   .   .   .   55  54s 53s    .
          4 | A4o K4o .   .   .   .   .   .   .   .   44  43s:71 .
          3 | A3o K3o .   .   .   .   .   .   .   .   .   33     .
          2 | A2o K2o .   .   .   .   .   .   .   .   .   .      22

          On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%.
  solveEndgame:
    application/json:
      a_river:
        summary: A river
        value:
          ev: [64.278, 35.722]
          method: exact
          exploitability: 0.004046
          accurate: true
          iterations: 65
          line: []
          board: [Kc, 9h, 7d, 3s, 2c]
          pot: 100
          player: 0
          actions:
          - type: check
            to: null
            frequency: 0.3529
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.618, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - type: bet
            to: 100
            frequency: 0.6471
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.382, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          strategy:
            KsKh: [0.0, 1.0]
            KsKd: [0.0, 1.0]
            KhKd: [0.0, 1.0]
            5s4s: [0.6176, 0.3824]
            5h4h: [0.6176, 0.3824]
            5d4d: [0.6176, 0.3824]
            5c4c: [0.6176, 0.3824]
          evs:
            KsKh: [100.0, 150.906]
            KsKd: [100.0, 150.906]
            KhKd: [100.0, 150.906]
            5s4s: [0.0, -1.811]
            5h4h: [0.0, -1.811]
            5d4d: [0.0, -1.811]
            5c4c: [0.0, -1.811]
          ranges:
          - range: KK, 54s
            share: 0.006475
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - range: QQ
            share: 0.00555
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
      after_a_check:
        summary: After a check
        value:
          ev: [42.857, 57.143]
          method: exact
          exploitability: 3.0e-06
          accurate: true
          iterations: 20
          line: [check]
          board: [Kc, 9h, 7d, 3s, 2c]
          pot: 100
          player: 1
          actions:
          - type: check
            to: null
            frequency: 1.0
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - type: bet
            to: 100
            frequency: 0.0
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          strategy:
            QsQh: [1.0, 0.0]
            QsQd: [1.0, 0.0]
            QhQd: [1.0, 0.0]
            QsQc: [1.0, 0.0]
            QhQc: [1.0, 0.0]
            QdQc: [1.0, 0.0]
          evs:
            QsQh: [57.143, 14.285]
            QsQd: [57.143, 14.285]
            QhQd: [57.143, 14.285]
            QsQc: [57.143, 14.285]
            QhQc: [57.143, 14.285]
            QdQc: [57.143, 14.285]
          ranges:
          - range: KK, 54s
            share: 0.006475
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - range: QQ
            share: 0.00555
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Kc 9h 7d 3s 2c, pot 100. The first player is to act.
          The first player's share of the pot is 64.28, and the second's 35.72.
          Exploitable by 0.40% of the pot, after 65 iterations.

          Check: 35.3%
              A   K   Q   J   T   9   8   7   6   5   4      3   2
          A | .   .   .   .   .   .   .   .   .   .   .      .   .
          K | .   .   .   .   .   .   .   .   .   .   .      .   .
          Q | .   .   .   .   .   .   .   .   .   .   .      .   .
          J | .   .   .   .   .   .   .   .   .   .   .      .   .
          T | .   .   .   .   .   .   .   .   .   .   .      .   .
          9 | .   .   .   .   .   .   .   .   .   .   .      .   .
          8 | .   .   .   .   .   .   .   .   .   .   .      .   .
          7 | .   .   .   .   .   .   .   .   .   .   .      .   .
          6 | .   .   .   .   .   .   .   .   .   .   .      .   .
          5 | .   .   .   .   .   .   .   .   .   .   54s:62 .   .
          4 | .   .   .   .   .   .   .   .   .   .   .      .   .
          3 | .   .   .   .   .   .   .   .   .   .   .      .   .
          2 | .   .   .   .   .   .   .   .   .   .   .      .   .

          Check, EV in chips
                A   K   Q   J   T   9   8   7   6   5   4   3   2
          A |   .   .   .   .   .   .   .   .   .   .   .   .   .
          K |   . 100   .   .   .   .   .   .   .   .   .   .   .
          Q |   .   .   .   .   .   .   .   .   .   .   .   .   .
          J |   .   .   .   .   .   .   .   .   .   .   .   .   .
          T |   .   .   .   .   .   .   .   .   .   .   .   .   .
          9 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          8 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          7 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          6 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          5 |   .   .   .   .   .   .   .   .   .   .   0   .   .
          4 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          3 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          2 |   .   .   .   .   .   .   .   .   .   .   .   .   .

          Bet 100: 64.7%
              A   K   Q   J   T   9   8   7   6   5   4      3   2
          A | .   .   .   .   .   .   .   .   .   .   .      .   .
          K | .   KK  .   .   .   .   .   .   .   .   .      .   .
          Q | .   .   .   .   .   .   .   .   .   .   .      .   .
          J | .   .   .   .   .   .   .   .   .   .   .      .   .
          T | .   .   .   .   .   .   .   .   .   .   .      .   .
          9 | .   .   .   .   .   .   .   .   .   .   .      .   .
          8 | .   .   .   .   .   .   .   .   .   .   .      .   .
          7 | .   .   .   .   .   .   .   .   .   .   .      .   .
          6 | .   .   .   .   .   .   .   .   .   .   .      .   .
          5 | .   .   .   .   .   .   .   .   .   .   54s:38 .   .
          4 | .   .   .   .   .   .   .   .   .   .   .      .   .
          3 | .   .   .   .   .   .   .   .   .   .   .      .   .
          2 | .   .   .   .   .   .   .   .   .   .   .      .   .

          Bet 100, EV in chips
                A   K   Q   J   T   9   8   7   6   5   4   3   2
          A |   .   .   .   .   .   .   .   .   .   .   .   .   .
          K |   . 151   .   .   .   .   .   .   .   .   .   .   .
          Q |   .   .   .   .   .   .   .   .   .   .   .   .   .
          J |   .   .   .   .   .   .   .   .   .   .   .   .   .
          T |   .   .   .   .   .   .   .   .   .   .   .   .   .
          9 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          8 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          7 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          6 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          5 |   .   .   .   .   .   .   .   .   .   .  -2   .   .
          4 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          3 |   .   .   .   .   .   .   .   .   .   .   .   .   .
          2 |   .   .   .   .   .   .   .   .   .   .   .   .   .

          On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%.
  getImport:
    application/json:
      two_hands_and_one_of_omaha:
        summary: Two hands, and one of Omaha
        value:
          id: 785f3ec7eb32f30b90cd
          file: upload
          created_at: '2026-01-01T12:00:00Z'
          status: done
          hands: 2
          duplicates: 0
          unowned: 0
          skipped_count: 1
          note: null
          skipped:
          - file: upload
            line: 30
            reason: The hand is of Omaha, not Texas Hold'em.
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Import 785f3ec7eb32f30b90cd of upload: done
          2 hands, 0 duplicates, 1 skipped.

          upload:30: The hand is of Omaha, not Texas Hold'em.
  importHands:
    application/json:
      two_hands_and_one_of_omaha:
        summary: Two hands, and one of Omaha
        value:
          id: 785f3ec7eb32f30b90cd
          file: upload
          created_at: '2026-01-01T12:00:00Z'
          status: done
          hands: 2
          duplicates: 0
          unowned: 0
          skipped_count: 1
          note: null
          skipped:
          - file: upload
            line: 30
            reason: The hand is of Omaha, not Texas Hold'em.
  listImports:
    application/json:
      one_import:
        summary: One import
        value:
          next: null
          items:
          - id: 785f3ec7eb32f30b90cd
            file: upload
            created_at: '2026-01-01T12:00:00Z'
            status: done
            hands: 2
            duplicates: 0
            unowned: 0
            skipped_count: 1
            note: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Import                Sent (UTC)        Status  Hands  Duplicates  Skipped  File
          785f3ec7eb32f30b90cd  2026-01-01T12:00  done        2           0        1  upload
  reviewMyHand:
    application/json:
      aces_folded:
        summary: Aces, folded
        value:
          items:
          - turn: 0
            seat: 0
            action: {type: raise, to: 80}
            options:
            - {type: fold, to: null, frequency: 0.0, ev: 0.0}
            - {type: raise, to: 80, frequency: 1.0, ev: 34.001}
            against: equilibrium
            method: push_fold
            exploitability: null
            margin: 0.075
            range_equity: 0.857
            ranges:
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 0
              position: button
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 1
              position: big_blind
            explanation: 'AA is in the best 1% of starting hands, and you are on the button with 1 player
              still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
              in the pot at once or sees all five cards.'
            street: preflop
            board: []
            cards: [Ah, As]
            pot: 15
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: fold
              amount: 0
              to: 5
              all_in: false
              out_of_turn: false
              position: button
            played: {type: fold, to: null}
            played_ev: 0.0
            ev_loss: 3.4
            grade: blunder
            note: 'Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead of
              yours.'
          reason: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          You hold Ah As: seat 0, button

          Preflop:
            You fold
              | BLUNDER, -3.4 bb (turn 0, pot 15)
              | Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead
              | of yours.
              | AA is in the best 1% of starting hands, and you are on the button with 1 player
              | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
              | the 15 in the pot at once or sees all five cards.

          Decisions: 1 blunder. Lost by them: 3.4 big blinds.
  getMyHand:
    application/json:
      aces_folded:
        summary: Aces, folded
        value:
          table_id: ''
          number: 1
          status: complete
          structure: no_limit
          small_blind: 5
          big_blind: 10
          ante: 0
          ante_by: everyone
          level: null
          button: 0
          street: preflop
          board: []
          second_board: null
          pot: 10
          pots:
          - amount: 10
            seats: [1]
          seats:
          - seat: 0
            player_id: seat-0
            name: Ada
            kind: human
            style: null
            label: null
            position: button
            starting_stack: 80
            stack: 75
            bet: 0
            committed: 5
            status: folded
            shown: []
            cards: [Ah, As]
          - seat: 1
            player_id: seat-1
            name: Ben
            kind: human
            style: null
            label: null
            position: big_blind
            starting_stack: 80
            stack: 85
            bet: 0
            committed: 5
            status: active
            shown: []
            cards: null
          turn: 1
          to_act: null
          deadline: null
          bank_starts_at: null
          started_at: '2026-01-01T12:00:00Z'
          last_event_id: 9
          posts:
          - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          actions:
          - turn: 0
            seat: 0
            street: preflop
            type: fold
            amount: 0
            to: 5
            all_in: false
            out_of_turn: false
          legal_actions: []
          you:
            seat: 0
            best_hand: null
            intent: null
            intents: []
          result:
            showdown: []
            returned: {seat: 1, amount: 5}
            pots:
            - amount: 10
              seats: [1]
              winners:
              - {seat: 1, amount: 10}
              board: 1
            mucked: []
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Hand 1: No-Limit, blinds 5/10

             0  Ada  (you)  BTN  75  Ah As  folded
             1  Ben         BB   85

          Preflop:
            Ada posts the small blind, 5
            Ben posts the big blind, 10
            Ada folds
          Result:
            Ben takes back 5, uncalled
            Ben wins 10

          Board  -
          Pot    10
          You    Ah As

          The hand is over.
  listMyHandEvents:
    application/json:
      aces_folded:
        summary: Aces, folded
        value:
          next: null
          items:
          - id: 1
            type: hand_started
            hand: 1
            at: '2026-01-01T12:00:00Z'
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            seats:
            - seat: 0
              player_id: seat-0
              name: Ada
              kind: human
              style: null
              label: null
              position: button
              stack: 80
            - seat: 1
              player_id: seat-1
              name: Ben
              kind: human
              style: null
              label: null
              position: big_blind
              stack: 80
          - id: 2
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 5
              seats:
              - {seat: 0, stack: 75, bet: 5}
              - {seat: 1, stack: 80, bet: 0}
            post: {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
          - id: 3
            type: forced_bet_posted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 15
              seats:
              - {seat: 1, stack: 70, bet: 10}
            post: {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
          - id: 4
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 1
            player_id: seat-1
            cards: null
          - id: 5
            type: hole_cards_dealt
            hand: 1
            at: '2026-01-01T12:00:00Z'
            seat: 0
            player_id: seat-0
            cards: [Ah, As]
          - id: 6
            type: player_acted
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 15
              seats: []
            action:
              turn: 0
              seat: 0
              street: preflop
              type: fold
              amount: 0
              to: 5
              all_in: false
              out_of_turn: false
            timed_out: false
          - id: 7
            type: bet_returned
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 10
              seats:
              - {seat: 1, stack: 75, bet: 5}
            seat: 1
            amount: 5
          - id: 8
            type: pot_awarded
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats:
              - {seat: 0, stack: 75, bet: 0}
              - {seat: 1, stack: 85, bet: 0}
            amount: 10
            seats: [1]
            winners:
            - {seat: 1, amount: 10}
            board: 1
          - id: 9
            type: hand_completed
            hand: 1
            at: '2026-01-01T12:00:00Z'
            after:
              pot: 0
              seats: []
            seats:
            - {seat: 0, stack: 75}
            - {seat: 1, stack: 85}
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Id  Event
           1  hand_started       hand 1, structure no_limit, small_blind 5, big_blind 10, ante 0, ante_by everyone, button 0
           2  forced_bet_posted  hand 1, seat 0, kind small_blind, amount 5 (pot 5, seat 0 has 75, seat 1 has 80)
           3  forced_bet_posted  hand 1, seat 1, kind big_blind, amount 10 (pot 15, seat 1 has 70)
           4  hole_cards_dealt   hand 1, seat 1, player_id seat-1
           5  hole_cards_dealt   hand 1, seat 0, player_id seat-0, cards Ah As
           6  player_acted       hand 1, turn 0, seat 0, street preflop, type fold, amount 0, to 5 (pot 15)
           7  bet_returned       hand 1, seat 1, amount 5 (pot 10, seat 1 has 75)
           8  pot_awarded        hand 1, amount 10, seats 1, board 1 (pot 0, seat 0 has 75, seat 1 has 85)
           9  hand_completed     hand 1 (pot 0)
  listMyHands:
    application/json:
      two_imported_hands:
        summary: Two imported hands
        value:
          next: null
          items:
          - id: 535fa30d7e25dd8a49f1209fe586ab42
            source: imported
            site_id: '2'
            played_at: '2026-01-01T12:00:00Z'
            game: cash
            unit: USD_cents
            cards: [Ad, 9c]
            position: button
            big_blind: 10
            pot: 20
            net: 10
            ev_loss: 0.0
          - id: c2356069e9d1e79ca924b50c1cf17655
            source: imported
            site_id: '1'
            played_at: '2026-01-01T12:00:00Z'
            game: cash
            unit: USD_cents
            cards: [Ah, As]
            position: button
            big_blind: 10
            pot: 10
            net: -5
            ev_loss: 3.4
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Hand                              Played (UTC)      Cards  Position  Pot bb  Net bb  EV loss
          535fa30d7e25dd8a49f1209fe586ab42  2026-01-01T12:00  Ad 9c  button       2.0    +1.0      0.0
          c2356069e9d1e79ca924b50c1cf17655  2026-01-01T12:00  Ah As  button       1.0    -0.5      3.4
  getMyWinnings:
    application/json:
      two_imported_hands:
        summary: Two imported hands
        value:
          hands: 2
          unit: USD_cents
          hands_in_unit: 2
          points:
          - hands: 1
            played_at: '2026-01-01T12:00:00Z'
            net: -5
            expected_net: -5.0
            big_blinds: -0.5
            expected_big_blinds: -0.5
          - hands: 2
            played_at: '2026-01-01T12:00:00Z'
            net: 5
            expected_net: 5.0
            big_blinds: 0.5
            expected_big_blinds: 0.5
          up_to_date: true
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Hands  Until (UTC)       Net  Expected  Big blinds  Expected
              1  2026-01-01T12:00   -5      -5.0        -0.5      -0.5
              2  2026-01-01T12:00   +5      +5.0        +0.5      +0.5

          The net is in USD cents, over 2 of the hands.
  getMyLeaks:
    application/json:
      two_imported_hands:
        summary: Two imported hands
        value:
          hands: 2
          reviewed: 2
          pending: 0
          bb_per_100: 170.0
          leaks:
          - street: preflop
            position: button
            kind: folds_too_much
            mistakes: 1
            ev_loss: 3.4
            bb_per_100: 170.0
            sentence: 'Before the flop, on the button, you fold hands that are worth playing on: once,
              for 3.4 big blinds.'
            hands: [c2356069e9d1e79ca924b50c1cf17655]
          worst:
          - id: c2356069e9d1e79ca924b50c1cf17655
            source: imported
            site_id: '1'
            played_at: '2026-01-01T12:00:00Z'
            game: cash
            unit: USD_cents
            cards: [Ah, As]
            position: button
            big_blind: 10
            pot: 10
            net: -5
            ev_loss: 3.4
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Reviewed: 2 of 2 hands.
          Mistakes found cost 170.0 big blinds in 100 hands.

          bb/100  Leak
          170.00  Before the flop, on the button, you fold hands that are worth playing on: once, for 3.4 big blinds.

          The worst hands:
          Hand                              Played (UTC)      Cards  Position  Pot bb  Net bb  EV loss
          c2356069e9d1e79ca924b50c1cf17655  2026-01-01T12:00  Ah As  button       1.0    -0.5      3.4
  startDrill:
    application/json:
      aces:
        summary: Aces
        value:
          id: b7a56873cd771f2c446d
          topic: mistakes
          score:
            answered: 0
            best: 0
            close: 0
            mistake: 0
            blunder: 0
            ev_loss: 0.0
          spot:
            table_id: ''
            number: 1
            status: in_progress
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: preflop
            board: []
            second_board: null
            pot: 15
            pots: []
            seats:
            - seat: 0
              player_id: '0'
              name: Seat 0
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 80
              stack: 75
              bet: 5
              committed: 5
              status: active
              shown: []
              cards: [Ah, As]
            - seat: 1
              player_id: '1'
              name: Seat 1
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 80
              stack: 70
              bet: 10
              committed: 10
              status: active
              shown: []
              cards: null
            turn: 0
            to_act: 0
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 0
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions: []
            legal_actions:
            - {type: fold}
            - {type: call, amount: 5, all_in: false}
            - type: raise
              min: 20
              max: 80
              presets: {half_pot: 20, pot: 30, all_in: 80}
            you:
              seat: 0
              best_hand: null
              intent: null
              intents:
              - {type: fold, amount: null}
              - {type: check_fold, amount: null}
              - {type: call, amount: 5}
              - {type: call_any, amount: null}
            result: null
  getDrill:
    application/json:
      aces:
        summary: Aces
        value:
          id: b7a56873cd771f2c446d
          topic: mistakes
          score:
            answered: 0
            best: 0
            close: 0
            mistake: 0
            blunder: 0
            ev_loss: 0.0
          spot:
            table_id: ''
            number: 1
            status: in_progress
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: preflop
            board: []
            second_board: null
            pot: 15
            pots: []
            seats:
            - seat: 0
              player_id: '0'
              name: Seat 0
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 80
              stack: 75
              bet: 5
              committed: 5
              status: active
              shown: []
              cards: [Ah, As]
            - seat: 1
              player_id: '1'
              name: Seat 1
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 80
              stack: 70
              bet: 10
              committed: 10
              status: active
              shown: []
              cards: null
            turn: 0
            to_act: 0
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 0
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions: []
            legal_actions:
            - {type: fold}
            - {type: call, amount: 5, all_in: false}
            - type: raise
              min: 20
              max: 80
              presets: {half_pot: 20, pot: 30, all_in: 80}
            you:
              seat: 0
              best_hand: null
              intent: null
              intents:
              - {type: fold, amount: null}
              - {type: check_fold, amount: null}
              - {type: call, amount: 5}
              - {type: call_any, amount: null}
            result: null
  answerDrill:
    application/json:
      a_blunder:
        summary: A blunder
        value:
          id: b7a56873cd771f2c446d
          topic: mistakes
          score:
            answered: 1
            best: 0
            close: 0
            mistake: 0
            blunder: 1
            ev_loss: 3.4
          spot:
            table_id: ''
            number: 2
            status: in_progress
            structure: no_limit
            small_blind: 5
            big_blind: 10
            ante: 0
            ante_by: everyone
            level: null
            button: 0
            street: preflop
            board: []
            second_board: null
            pot: 15
            pots: []
            seats:
            - seat: 0
              player_id: '0'
              name: Seat 0
              kind: human
              style: null
              label: null
              position: button
              starting_stack: 80
              stack: 75
              bet: 5
              committed: 5
              status: active
              shown: []
              cards: [Ah, As]
            - seat: 1
              player_id: '1'
              name: Seat 1
              kind: human
              style: null
              label: null
              position: big_blind
              starting_stack: 80
              stack: 70
              bet: 10
              committed: 10
              status: active
              shown: []
              cards: null
            turn: 0
            to_act: 0
            deadline: null
            bank_starts_at: null
            started_at: '2026-01-01T12:00:00Z'
            last_event_id: 0
            posts:
            - {seat: 0, kind: small_blind, amount: 5, all_in: false, dead: false}
            - {seat: 1, kind: big_blind, amount: 10, all_in: false, dead: false}
            actions: []
            legal_actions:
            - {type: fold}
            - {type: call, amount: 5, all_in: false}
            - type: raise
              min: 20
              max: 80
              presets: {half_pot: 20, pot: 30, all_in: 80}
            you:
              seat: 0
              best_hand: null
              intent: null
              intents:
              - {type: fold, amount: null}
              - {type: check_fold, amount: null}
              - {type: call, amount: 5}
              - {type: call_any, amount: null}
            result: null
          verdict:
            turn: 0
            seat: 0
            action: {type: raise, to: 80}
            options:
            - {type: fold, to: null, frequency: 0.0, ev: 0.0}
            - {type: raise, to: 80, frequency: 1.0, ev: 34.001}
            against: equilibrium
            method: push_fold
            exploitability: null
            margin: 0.075
            range_equity: 0.857
            ranges:
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 0
              position: button
            - range: any
              share: 1.0
              grid:
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              - [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]
              seat: 1
              position: big_blind
            explanation: 'AA is in the best 1% of starting hands, and you are on the button with 1 player
              still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes the 15
              in the pot at once or sees all five cards.'
            street: preflop
            board: []
            cards: [Ah, As]
            pot: 15
            actions:
            - turn: 0
              seat: 0
              street: preflop
              type: fold
              amount: 0
              to: 5
              all_in: false
              out_of_turn: false
              position: button
            played: {type: fold, to: null}
            played_ev: 0.0
            ev_loss: 3.4
            grade: blunder
            note: 'Folding loses about 3.4 big blinds next to going all-in for 80: no hand was ahead of
              yours.'
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |2
              | BEST (turn 0, pot 15)
              | AA is in the best 1% of starting hands, and you are on the button with 1 player
              | still to act. Go all-in for 80: with only 8 big blinds at stake, this either takes
              | the 15 in the pot at once or sees all five cards.

             Option       Played  Chips
             fold             0%   +0.0
          >  raise to 80    100%  +34.0

          So far: 1 best, 1 blunder. Lost: 3.4 big blinds.

          Hand 3: No-Limit, blinds 5/10

          >  0  Seat 0  (you)  BTN  75  Ah As  small blind 5
             1  Seat 1         BB   70         big blind 10

          Preflop:
            Seat 0 posts the small blind, 5
            Seat 1 posts the big blind, 10

          Board  -
          Pot    15
          You    Ah As

          Your turn:
             fold             -d type=fold
             call 5           -d type=call
             raise to 20..80  -d type=raise -d to=20
             raise to 20      -d type=raise -d size=half_pot
             raise to 30      -d type=raise -d size=pot
             raise to 80      -d type=raise -d size=all_in

          To answer: POST /v1/drills/b7a56873cd771f2c446d/answers
  createTournament:
    application/json:
      registering:
        summary: Registering
        value:
          id: 5f9c4ab08cac7457e911
          status: registering
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 100
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: 670671cd97404156226e
          last_event_id: 1
          entry_open: true
          entrants: 1
          entries: 1
          remaining: 1
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: []
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
  replaceTournamentInvite:
    application/json:
      a_new_invite:
        summary: A new invite
        value:
          id: 5f9c4ab08cac7457e911
          status: registering
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 2
          entry_open: true
          entrants: 1
          entries: 1
          remaining: 1
          prize_pool: 50
          prizes: [50]
          hand_for_hand: false
          table_ids: []
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
  enterTournament:
    application/json:
      the_second_entrant:
        summary: The second entrant
        value:
          id: 5f9c4ab08cac7457e911
          status: registering
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: null
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 3
          entry_open: true
          entrants: 2
          entries: 2
          remaining: 2
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: []
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you:
            player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=624b60c58c9d8bfb6ff1eb1e33e8a81b697b75855af6bfcdbcbf
  postTournamentMessage:
    application/json:
      a_message:
        summary: A message
        value:
          id: 5
          type: message_posted
          hand: null
          at: '2026-01-01T12:00:00Z'
          player_id: 8527a891e224136950ff
          name: Ben
          text: We start at eight.
  listTournamentMessages:
    application/json:
      from_before_the_start:
        summary: From before the start
        value:
          next: null
          items:
          - id: 5
            type: message_posted
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 8527a891e224136950ff
            name: Ben
            text: We start at eight.
  listTournaments:
    application/json:
      one_that_is_registering:
        summary: One that is registering
        value:
          next: null
          items:
          - id: 5f9c4ab08cac7457e911
            status: registering
            counted: false
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            paused: false
            anyone_resumes_at: null
            settings:
              name: Sunday final
              structure: no_limit
              visibility: public
              chat: true
              live_coach: false
              time_bank_seconds: null
              sandbox: true
              seed: null
              club_id: null
              size: 3
              play: true
              table_size: 2
              bots: 0
              bot_styles: []
              starting_stack: 1500
              levels:
              - {small_blind: 10, big_blind: 20, ante: 0}
              - {small_blind: 25, big_blind: 50, ante: 50}
              ante_by: big_blind
              level_hands: 10
              level_seconds: null
              turn_seconds: 600
              auto_deal_seconds: 600
              starts_at: '2999-01-01T20:00:00Z'
              late_levels: 0
              reentries: 0
              buy_in: 50
              payouts: [100]
            host_id: 8527a891e224136950ff
            invite: null
            last_event_id: 5
            entry_open: true
            entrants: 3
            entries: 3
            remaining: 3
            prize_pool: 150
            prizes: [150]
            hand_for_hand: false
            table_ids: []
            broken_table_ids: []
            level:
              small_blind: 10
              big_blind: 20
              ante: 0
              number: 1
              ends_at: null
              hands_left: 10
            next_level:
              small_blind: 25
              big_blind: 50
              ante: 50
              number: 2
              ends_at: null
              hands_left: null
            leaders:
            - player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            - player_id: 35135aaa6cc23891b40c
              name: Cy
              kind: human
              style: null
              label: null
              display_name: Cy
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            - player_id: e29c9c180c6279b0b02a
              name: Di
              kind: human
              style: null
              label: null
              display_name: Di
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            you: null
  listMyTournaments:
    application/json:
      one_tournament:
        summary: One tournament
        value:
          next: null
          items:
          - id: 5f9c4ab08cac7457e911
            status: registering
            counted: false
            created_at: '2026-01-01T12:00:00Z'
            ended_at: null
            paused: false
            anyone_resumes_at: null
            settings:
              name: Sunday final
              structure: no_limit
              visibility: public
              chat: true
              live_coach: false
              time_bank_seconds: null
              sandbox: true
              seed: 7
              club_id: null
              size: 3
              play: true
              table_size: 2
              bots: 0
              bot_styles: []
              starting_stack: 1500
              levels:
              - {small_blind: 10, big_blind: 20, ante: 0}
              - {small_blind: 25, big_blind: 50, ante: 50}
              ante_by: big_blind
              level_hands: 10
              level_seconds: null
              turn_seconds: 600
              auto_deal_seconds: 600
              starts_at: '2999-01-01T20:00:00Z'
              late_levels: 0
              reentries: 0
              buy_in: 50
              payouts: [100]
            host_id: 8527a891e224136950ff
            invite: e7f6c011776e8db7cd33
            last_event_id: 5
            entry_open: true
            entrants: 3
            entries: 3
            remaining: 3
            prize_pool: 150
            prizes: [150]
            hand_for_hand: false
            table_ids: []
            broken_table_ids: []
            level:
              small_blind: 10
              big_blind: 20
              ante: 0
              number: 1
              ends_at: null
              hands_left: 10
            next_level:
              small_blind: 25
              big_blind: 50
              ante: 50
              number: 2
              ends_at: null
              hands_left: null
            leaders:
            - player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            - player_id: 35135aaa6cc23891b40c
              name: Cy
              kind: human
              style: null
              label: null
              display_name: Cy
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            - player_id: e29c9c180c6279b0b02a
              name: Di
              kind: human
              style: null
              label: null
              display_name: Di
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
            you:
              player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 1500
              table_id: null
              seat: null
              entries: 1
              place: null
              prize: null
              can_reenter: false
              stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
  startTournament:
    application/json:
      running:
        summary: Running
        value:
          id: 5f9c4ab08cac7457e911
          status: running
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 9
          entry_open: false
          entrants: 2
          entries: 2
          remaining: 2
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: [c6f3ac57944a531490cd]
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 0
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
  changeTournament:
    application/json:
      paused:
        summary: Paused
        value:
          id: 5f9c4ab08cac7457e911
          status: running
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: true
          anyone_resumes_at: '2026-01-01T12:00:00Z'
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 10
          entry_open: false
          entrants: 2
          entries: 2
          remaining: 2
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: [c6f3ac57944a531490cd]
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 0
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
  getTournament:
    application/json:
      at_the_first_level:
        summary: At the first level
        value:
          id: 5f9c4ab08cac7457e911
          status: running
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: null
          paused: false
          anyone_resumes_at: null
          settings:
            name: Sunday final
            structure: no_limit
            visibility: public
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: 600
            auto_deal_seconds: 600
            starts_at: '2999-01-01T20:00:00Z'
            late_levels: 0
            reentries: 0
            buy_in: 50
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: e7f6c011776e8db7cd33
          last_event_id: 11
          entry_open: false
          entrants: 2
          entries: 2
          remaining: 2
          prize_pool: 100
          prizes: [100]
          hand_for_hand: false
          table_ids: [c6f3ac57944a531490cd]
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 25
            big_blind: 50
            ante: 50
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 0
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: c6f3ac57944a531490cd
            seat: 1
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/5f9c4ab08cac7457e911/stream?key=e629fa6598d732768f7c59e19706d51d39f66711c2653cd7eb12
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Sunday final: running, tournament 5f9c4ab08cac7457e911

          Players  2 left of 2
          Prizes   100, of 100
          Level    1: blinds 10/20, 10 more hands
          Next     2: blinds 25/50, ante 50

          Place  Player  Style  Stack  Prize  Table
              -  Ben             1500      -  c6f3ac57944a531490cd
              -  Cy              1500      -  c6f3ac57944a531490cd

          You have 1500 in seat 1 at /v1/tables/c6f3ac57944a531490cd
  listStandings:
    application/json:
      at_the_end:
        summary: At the end
        value:
          next: null
          items:
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 3000
            table_id: null
            seat: null
            entries: 1
            place: 1
            prize: 100
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 0
            table_id: null
            seat: null
            entries: 1
            place: 2
            prize: 0
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Place  Player  Style  Stack  Prize  Table
              1  Cy              3000    100
              2  Ben                0      -
  exportTournamentHistory:
    text/plain:
      with_places_and_prizes:
        summary: With places and prizes
        value: |+
          PokerStars Hand #1000000000000000001: Tournament #100000000000001, 50+0 Hold'em No Limit - Level I (10/20) - 2026/01/01 12:00:00 UTC [2026/01/01 07:00:00 ET]
          Table '100000000000001 1' 2-max Seat #1 is the button
          Seat 1: Cy (1500 in chips)
          Seat 2: Ben (1500 in chips)
          Cy: posts small blind 10
          Ben: posts big blind 20
          *** HOLE CARDS ***
          Dealt to Ben [7s 7d]
          Cy: raises 1480 to 1500 and is all-in
          Ben: calls 1480 and is all-in
          *** FLOP *** [Ah 7h 2c]
          *** TURN *** [Ah 7h 2c] [9s]
          *** RIVER *** [Ah 7h 2c 9s] [4h]
          *** SHOW DOWN ***
          Cy: shows [Kh Qh] (a flush, Ace high)
          Ben: shows [7s 7d] (three of a kind, Sevens)
          Cy collected 3000 from pot
          Ben finished the tournament in 2nd place
          Cy wins the tournament and receives 100 - congratulations!
          *** SUMMARY ***
          Total pot 3000 | Rake 0
          Board [Ah 7h 2c 9s 4h]
          Seat 1: Cy (button) (small blind) showed [Kh Qh] and won (3000) with a flush, Ace high
          Seat 2: Ben (big blind) showed [7s 7d] and lost with three of a kind, Sevens



  listTournamentEvents:
    application/json:
      from_the_first_entry_to_the_end:
        summary: From the first entry to the end
        value:
          items:
          - id: 1
            type: player_entered
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            entry: 1
          - id: 2
            type: tournament_changed
            hand: null
            at: '2026-01-01T12:00:00Z'
            changed: [buy_in]
          - id: 3
            type: player_entered
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            entry: 1
          - id: 4
            type: player_entered
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: e29c9c180c6279b0b02a
            name: Di
            kind: human
            style: null
            label: null
            entry: 1
          - id: 5
            type: message_posted
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 8527a891e224136950ff
            name: Ben
            text: We start at eight.
          - id: 6
            type: player_withdrew
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: e29c9c180c6279b0b02a
          - id: 7
            type: tournament_started
            hand: null
            at: '2026-01-01T12:00:00Z'
          - id: 8
            type: level_started
            hand: null
            at: '2026-01-01T12:00:00Z'
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
          - {id: 9, type: entry_closed, hand: null, at: '2026-01-01T12:00:00Z'}
          - id: 10
            type: tournament_paused
            hand: null
            at: '2026-01-01T12:00:00Z'
          - id: 11
            type: tournament_resumed
            hand: null
            at: '2026-01-01T12:00:00Z'
          - id: 12
            type: player_eliminated
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 8527a891e224136950ff
            name: Ben
            place: 2
            prize: 0
          - id: 13
            type: tournament_finished
            hand: null
            at: '2026-01-01T12:00:00Z'
            player_id: 35135aaa6cc23891b40c
            name: Cy
            prize: 100
          last_event_id: 13
          tournament:
            id: 5f9c4ab08cac7457e911
            status: finished
            counted: false
            created_at: '2026-01-01T12:00:00Z'
            ended_at: '2026-01-01T12:00:00Z'
            paused: false
            anyone_resumes_at: null
            settings:
              name: Sunday final
              structure: no_limit
              visibility: public
              chat: true
              live_coach: false
              time_bank_seconds: null
              sandbox: true
              seed: null
              club_id: null
              size: 3
              play: true
              table_size: 2
              bots: 0
              bot_styles: []
              starting_stack: 1500
              levels:
              - {small_blind: 10, big_blind: 20, ante: 0}
              - {small_blind: 25, big_blind: 50, ante: 50}
              ante_by: big_blind
              level_hands: 10
              level_seconds: null
              turn_seconds: 600
              auto_deal_seconds: 600
              starts_at: '2999-01-01T20:00:00Z'
              late_levels: 0
              reentries: 0
              buy_in: 50
              payouts: [100]
            host_id: 8527a891e224136950ff
            invite: null
            last_event_id: 13
            entry_open: false
            entrants: 2
            entries: 2
            remaining: 1
            prize_pool: 100
            prizes: [100]
            hand_for_hand: false
            table_ids: [c6f3ac57944a531490cd]
            broken_table_ids: []
            level:
              small_blind: 10
              big_blind: 20
              ante: 0
              number: 1
              ends_at: null
              hands_left: 9
            next_level:
              small_blind: 25
              big_blind: 50
              ante: 50
              number: 2
              ends_at: null
              hands_left: null
            leaders:
            - player_id: 35135aaa6cc23891b40c
              name: Cy
              kind: human
              style: null
              label: null
              display_name: Cy
              stack: 3000
              table_id: null
              seat: null
              entries: 1
              place: 1
              prize: 100
            - player_id: 8527a891e224136950ff
              name: Ben
              kind: human
              style: null
              label: null
              display_name: Ben
              stack: 0
              table_id: null
              seat: null
              entries: 1
              place: 2
              prize: 0
            you: null
  streamTournamentEvents:
    text/event-stream:
      until_it_ends:
        summary: Until it ends
        value: |+
          retry: 1000
          id: 12
          data: {"id":12,"type":"player_eliminated","hand":null,"at":"2026-01-01T12:00:00Z","player_id":"8527a891e224136950ff","name":"Ben","place":2,"prize":0}

          id: 13
          data: {"id":13,"type":"tournament_finished","hand":null,"at":"2026-01-01T12:00:00Z","player_id":"35135aaa6cc23891b40c","name":"Cy","prize":100}

          data: {"type":"snapshot","tournament":{"id":"5f9c4ab08cac7457e911","status":"finished","counted":false,"created_at":"2026-01-01T12:00:00Z","ended_at":"2026-01-01T12:00:00Z","paused":false,"anyone_resumes_at":null,"settings":{"name":"Sunday final","structure":"no_limit","visibility":"public","chat":true,"live_coach":false,"time_bank_seconds":null,"sandbox":true,"seed":null,"club_id":null,"size":3,"play":true,"table_size":2,"bots":0,"bot_styles":[],"starting_stack":1500,"levels":[{"small_blind":10,"big_blind":20,"ante":0},{"small_blind":25,"big_blind":50,"ante":50}],"ante_by":"big_blind","level_hands":10,"level_seconds":null,"turn_seconds":600,"auto_deal_seconds":600,"starts_at":"2999-01-01T20:00:00Z","late_levels":0,"reentries":0,"buy_in":50,"payouts":[100]},"host_id":"8527a891e224136950ff","invite":null,"last_event_id":13,"entry_open":false,"entrants":2,"entries":2,"remaining":1,"prize_pool":100,"prizes":[100],"hand_for_hand":false,"table_ids":["c6f3ac57944a531490cd"],"broken_table_ids":[],"level":{"small_blind":10,"big_blind":20,"ante":0,"number":1,"ends_at":null,"hands_left":9},"next_level":{"small_blind":25,"big_blind":50,"ante":50,"number":2,"ends_at":null,"hands_left":null},"leaders":[{"player_id":"35135aaa6cc23891b40c","name":"Cy","kind":"human","style":null,"label":null,"display_name":"Cy","stack":3000,"table_id":null,"seat":null,"entries":1,"place":1,"prize":100},{"player_id":"8527a891e224136950ff","name":"Ben","kind":"human","style":null,"label":null,"display_name":"Ben","stack":0,"table_id":null,"seat":null,"entries":1,"place":2,"prize":0}],"you":null}}

  cancelTournament:
    application/json:
      cancelled:
        summary: Cancelled
        value:
          id: 86e50149658661312a9e
          status: cancelled
          counted: false
          created_at: '2026-01-01T12:00:00Z'
          ended_at: '2026-01-01T12:00:00Z'
          paused: false
          anyone_resumes_at: null
          settings:
            name: Odd one out
            structure: no_limit
            visibility: private
            chat: true
            live_coach: false
            time_bank_seconds: null
            sandbox: true
            seed: 7
            club_id: null
            size: 3
            play: true
            table_size: 2
            bots: 0
            bot_styles: []
            starting_stack: 1500
            levels:
            - {small_blind: 10, big_blind: 20, ante: 0}
            - {small_blind: 15, big_blind: 30, ante: 0}
            - {small_blind: 25, big_blind: 50, ante: 50}
            - {small_blind: 50, big_blind: 100, ante: 100}
            - {small_blind: 75, big_blind: 150, ante: 150}
            - {small_blind: 100, big_blind: 200, ante: 200}
            - {small_blind: 150, big_blind: 300, ante: 300}
            ante_by: big_blind
            level_hands: 10
            level_seconds: null
            turn_seconds: null
            auto_deal_seconds: null
            starts_at: null
            late_levels: 0
            reentries: 0
            buy_in: 100
            payouts: [100]
          host_id: 8527a891e224136950ff
          invite: 9f14025af0065b30e47e
          last_event_id: 7
          entry_open: false
          entrants: 3
          entries: 3
          remaining: 3
          prize_pool: 300
          prizes: [300]
          hand_for_hand: false
          table_ids: [76a50887d8f1c2e93017, 7a61b53701befdae0eee]
          broken_table_ids: []
          level:
            small_blind: 10
            big_blind: 20
            ante: 0
            number: 1
            ends_at: null
            hands_left: 10
          next_level:
            small_blind: 15
            big_blind: 30
            ante: 0
            number: 2
            ends_at: null
            hands_left: null
          leaders:
          - player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: 35135aaa6cc23891b40c
            name: Cy
            kind: human
            style: null
            label: null
            display_name: Cy
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          - player_id: e29c9c180c6279b0b02a
            name: Di
            kind: human
            style: null
            label: null
            display_name: Di
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
          you:
            player_id: 8527a891e224136950ff
            name: Ben
            kind: human
            style: null
            label: null
            display_name: Ben
            stack: 1500
            table_id: null
            seat: null
            entries: 1
            place: null
            prize: null
            can_reenter: false
            stream_url: /v1/tournaments/86e50149658661312a9e/stream?key=e629fa6598d732768f7caea92132c4cbeb263e6ac2bf6c183b5d
  createClub:
    application/json:
      a_new_club:
        summary: A new club
        value:
          id: 0b918943df0962bc7a18
          name: Fridays
          invite: 7902699be42c8a8e46fb
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 1
          role: owner
  joinClub:
    application/json:
      a_second_member:
        summary: A second member
        value:
          id: 0b918943df0962bc7a18
          name: Fridays
          invite: 7902699be42c8a8e46fb
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 2
          role: member
  changeClub:
    application/json:
      renamed:
        summary: Renamed
        value:
          id: 0b918943df0962bc7a18
          name: Friday night
          invite: 7902699be42c8a8e46fb
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 2
          role: owner
  replaceClubInvite:
    application/json:
      a_new_invite:
        summary: A new invite
        value:
          id: 0b918943df0962bc7a18
          name: Friday night
          invite: 3d914f9348c9cc0ff8a7
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 2
          role: owner
  changeMember:
    application/json:
      an_admin:
        summary: An admin
        value:
          player_id: 73475cb40a568e8da8a0
          name: Ben
          role: admin
          joined_at: '2026-01-01T12:00:00Z'
  createSeason:
    application/json:
      a_season:
        summary: A season
        value:
          id: 44cb730c420480a0477b
          club_id: 0b918943df0962bc7a18
          name: Spring
          starts_at: '2999-03-01T00:00:00Z'
          ends_at: '2999-06-01T00:00:00Z'
  changeSeason:
    application/json:
      renamed:
        summary: Renamed
        value:
          id: 44cb730c420480a0477b
          club_id: 0b918943df0962bc7a18
          name: Spring league
          starts_at: '2999-03-01T00:00:00Z'
          ends_at: '2999-06-01T00:00:00Z'
  getClub:
    application/json:
      after_one_game:
        summary: After one game
        value:
          id: 0b918943df0962bc7a18
          name: Friday night
          invite: 3d914f9348c9cc0ff8a7
          created_at: '2026-01-01T12:00:00Z'
          owner_id: d59eced1ded07f84c145
          members: 2
          role: admin
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Club                  Name          Members  You are  Invite
          0b918943df0962bc7a18  Friday night        2  admin    3d914f9348c9cc0ff8a7
  listClubStandings:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - hands: 1
            net: 5
            big_blinds: 0.5
            prizes: 0
            points: 0
            player_id: 73475cb40a568e8da8a0
            name: Ben
            display_name: Ben
            role: admin
            games: 1
            tournaments: 0
            wins: 0
          - hands: 1
            net: -5
            big_blinds: -0.5
            prizes: 0
            points: 0
            player_id: d59eced1ded07f84c145
            name: Ada
            display_name: Ada
            role: owner
            games: 1
            tournaments: 0
            wins: 0
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Player  Points  Prizes  Hands  Net  BB    Games  Tournaments  Wins
          Ben          0       0      1   +5  +0.5      1            0     0
          Ada          0       0      1   -5  -0.5      1            0     0
    text/csv:
      for_a_spreadsheet:
        summary: For a spreadsheet
        value: "\uFEFFplayer_id,name,display_name,games,hands,net,big_blinds,tournaments,wins,prizes,points\r\
          \n73475cb40a568e8da8a0,Ben,Ben,1,1,5,0.5,0,0,0,0\r\nd59eced1ded07f84c145,Ada,Ada,1,1,-5,-0.5,0,0,0,0\r\
          \n"
  listMyClubs:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - id: 0b918943df0962bc7a18
            name: Friday night
            invite: 3d914f9348c9cc0ff8a7
            created_at: '2026-01-01T12:00:00Z'
            owner_id: d59eced1ded07f84c145
            members: 2
            role: admin
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Club                  Name          Members  You are  Invite
          0b918943df0962bc7a18  Friday night        2  admin    3d914f9348c9cc0ff8a7
  listMembers:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - player_id: d59eced1ded07f84c145
            name: Ada
            role: owner
            joined_at: '2026-01-01T12:00:00Z'
          - player_id: 73475cb40a568e8da8a0
            name: Ben
            role: admin
            joined_at: '2026-01-01T12:00:00Z'
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Player                Joined (UTC)      Role   Name
          d59eced1ded07f84c145  2026-01-01T12:00  owner  Ada
          73475cb40a568e8da8a0  2026-01-01T12:00  admin  Ben
  listClubGames:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - type: table
            table:
              id: 71ee45a3c0db9a9865f7
              tournament_id: null
              counted: true
              status: closed
              closed_reason: host
              created_at: '2026-01-01T12:00:00Z'
              ended_at: '2026-01-01T12:00:00Z'
              closing: false
              paused: false
              waiting: false
              anyone_resumes_at: null
              stakes: 5/10 No-Limit
              settings:
                name: Week 1
                size: 6
                bots: 0
                bot_styles: []
                structure: no_limit
                small_blind: 5
                big_blind: 10
                ante: 0
                ante_by: everyone
                starting_stack: 1000
                min_buy_in: 1000
                max_buy_in: 1000
                mixed_hands: null
                limit_small_blind: null
                limit_big_blind: null
                visibility: private
                rebuys: false
                missed_blinds: false
                straddles: false
                mucking: false
                run_it_twice: false
                bots_give_way: true
                chat: true
                live_coach: false
                turn_seconds: null
                time_bank_seconds: null
                auto_deal_seconds: null
                sandbox: false
                seed: null
                club_id: 0b918943df0962bc7a18
              host_id: d59eced1ded07f84c145
              invite: 811786ad1ae74adfdd20
              last_event_id: 13
              seats:
              - seat: 0
                player_id: d59eced1ded07f84c145
                name: Ada
                kind: human
                style: null
                label: null
                display_name: Ada
                stack: 995
                sitting_out: false
                leaving: false
                rebuy_pending: false
                owes: 0
                time_bank: null
              - seat: 1
                player_id: 73475cb40a568e8da8a0
                name: Ben
                kind: human
                style: null
                label: null
                display_name: Ben
                stack: 1005
                sitting_out: false
                leaving: false
                rebuy_pending: false
                owes: 0
                time_bank: null
              open_seats: 0
              you:
                seat: 1
                your_turn: false
                can_deal: false
                can_rebuy: false
                max_rebuy: 0
                straddle: false
                muck: true
                run_it_twice: true
                wait_for_big_blind: false
                stream_url: /v1/tables/71ee45a3c0db9a9865f7/stream?key=25fc0e7096fc6537182031489056e0916d59fe3add79e63f095a
              next_hand: null
            tournament: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Table                 Name    Stakes         Seats   Open  Status  Created (UTC)
          71ee45a3c0db9a9865f7  Week 1  5/10 No-Limit  2 of 6     0  closed  2026-01-01T12:00
  listSeasons:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - id: 44cb730c420480a0477b
            club_id: 0b918943df0962bc7a18
            name: Spring league
            starts_at: '2999-03-01T00:00:00Z'
            ends_at: '2999-06-01T00:00:00Z'
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Season                From (UTC)        Until             Name
          44cb730c420480a0477b  2026-01-01T12:00  2026-01-01T12:00  Spring league
  listMyResults:
    application/json:
      after_one_game:
        summary: After one game
        value:
          next: null
          items:
          - hands: 1
            net: 5
            big_blinds: 0.5
            prizes: 0
            points: 0
            club_id: 0b918943df0962bc7a18
            club_name: Friday night
            game_id: 71ee45a3c0db9a9865f7
            ended_at: '2026-01-01T12:00:00Z'
            place: null
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Ended (UTC)       Club          Place  Points  Prizes  Hands  Net  BB
          2026-01-01T12:00  Friday night      -       0       0      1   +5  +0.5
  evaluateCards:
    application/json:
      two_pair:
        summary: Two pair
        value:
          category: two_pair
          description: Two pair, kings and sevens
          cards: [Kh, Ks, 7d, 7c, Ah]
          rank: 4808
  calculateEquities:
    application/json:
      exact:
        summary: Exact
        value:
          exact: true
          trials: 990
          standard_error: 0.0
          hands:
          - {win: 0.25555555555555554, tie: 0.0, equity: 0.25555555555555554}
          - {win: 0.7444444444444445, tie: 0.0, equity: 0.7444444444444445}
          ranges: []
      two_ranges:
        summary: Two ranges
        value:
          exact: true
          trials: 61642944
          standard_error: 0.0
          hands:
          - win: 0.8171469552135602
            tie: 0.004627098926358871
            equity: 0.8194605046767396
          - win: 0.17822594586008092
            tie: 0.004627098926358871
            equity: 0.18053949532326036
          ranges:
          - range: AA
            share: 0.004525
            grid:
            - [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
          - range: KK
            share: 0.004525
            grid:
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
            - [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]
  calculateIcm:
    application/json:
      exact:
        summary: Exact
        value:
          equities: [377.7806558766311, 312.8888397464249, 225.60246770773085, 83.72803666921314]
          exact: true
          standard_error: 0.0
  createToken:
    application/json:
      a_spare:
        summary: A spare
        value:
          token: holdem_98010bd9270f9b100b6259718b9b5d03019c07d8b6c
          id: 0e17daca5f3e175f448b
  createPairing:
    application/json:
      a_code:
        summary: A code
        value: {code: 7KQ2-M9XD-4HTB, expires_at: '2026-01-01T12:00:00Z'}
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          7KQ2-M9XD-4HTB

          Type it on the other device within five minutes. It works once.
  pairDevice:
    application/json:
      the_phone_s_token:
        summary: The phone's token
        value:
          token: holdem_1a6562590ef19d1045d005c1decfe3ad16b72230967
          id: 031b4af5197ec30a926f
          player:
            id: 41cfc0d1f2d127b04555
            name: Eve
            stream_url: /v1/me/stream?key=031b4af5197ec30a926f2858dcd1057d3eae7f7d5f782167e24b
  listTokens:
    application/json:
      three_tokens:
        summary: Three tokens
        value:
          next: null
          items:
          - id: 2fca346db656187102ce
            name: First token
            created_at: '2026-01-01T12:00:00Z'
            last_used_at: '2026-01-01T12:00:00Z'
            current: true
          - id: 0e17daca5f3e175f448b
            name: Spare
            created_at: '2026-01-01T12:00:00Z'
            last_used_at: null
            current: false
          - id: 031b4af5197ec30a926f
            name: Phone
            created_at: '2026-01-01T12:00:00Z'
            last_used_at: null
            current: false
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          Token                 Made (UTC)        Last used                   Name
          2fca346db656187102ce  2026-01-01T12:00  2026-01-01T12:00  this one  First token
          0e17daca5f3e175f448b  2026-01-01T12:00  never                       Spare
          031b4af5197ec30a926f  2026-01-01T12:00  never                       Phone
  changeMe:
    application/json:
      a_new_name:
        summary: A new name
        value:
          id: 41cfc0d1f2d127b04555
          name: Evelyn
          stream_url: /v1/me/stream?key=2fca346db656187102ce02d20bbd7e394ad5999a4cebabac9619
    text/plain:
      in_a_terminal:
        summary: In a terminal
        value: |
          id:          41cfc0d1f2d127b04555
          name:        Evelyn
          stream_url:  /v1/me/stream?key=2fca346db656187102ce02d20bbd7e394ad5999a4cebabac9619
  exportMyHands:
    text/plain:
      one_hand_with_a_player_who_has_since_been_deleted:
        summary: One hand with a player who has since been deleted
        value: |+
          [1000000000000000001]
          variant = "NT"
          min_bet = 10
          ante_trimming_status = true
          antes = [
              0,
              0,
          ]
          blinds_or_straddles = [
              5,
              10,
          ]
          starting_stacks = [
              1000,
              1000,
          ]
          actions = [
              "d dh p1 AsAd",
              "d dh p2 ????",
              "p2 f",
          ]
          time = 12:00:00
          time_zone = "UTC"
          day = 1
          month = 1
          year = 2026
          hand = 1
          table = "Duel"
          seat_count = 6
          seats = [
              2,
              1,
          ]
          players = [
              "Fay",
              "Deleted player",
          ]
          finishing_stacks = [
              1005,
              995,
          ]
          winnings = [
              10,
              0,
          ]
          _structure = "no_limit"
          _player_ids = [
              "7688b6ef52555962d008",
              "41cfc0d1f2d127b04555",
          ]
          _hero = 1

  explainProblem:
    application/json:
      not_your_turn:
        summary: Not your turn
        value:
          code: not_your_turn
          title: Not your turn
          status: 409
          explanation: It is another seat's turn. Act when `legal_actions` is not empty.
  checkHealth:
    application/json:
      alive:
        summary: Alive
        value: {status: ok}
  checkReadiness:
    application/json:
      ready:
        summary: Ready
        value: {status: ok}
  getMetrics:
    text/plain:
      one_of_the_metrics:
        summary: One of the metrics
        value: |
          # HELP holdem_hands_total Hands completed.
          # TYPE holdem_hands_total counter
          holdem_hands_total 10.0
problems:
  not_enough_players:
    summary: Not enough players
    value:
      type: /problems/not_enough_players
      title: Not enough players
      status: 409
      detail: A hand needs two players who have chips and are not sitting out, one of them a person.
      code: not_enough_players
  already_seated:
    summary: Already seated
    value:
      type: /problems/already_seated
      title: Already seated
      status: 409
      detail: You already have seat 1.
      code: already_seated
  rebuy_not_allowed:
    summary: Rebuy not allowed
    value:
      type: /problems/rebuy_not_allowed
      title: Rebuy not allowed
      status: 409
      detail: You have the starting stack or more, so there is nothing to top up.
      code: rebuy_not_allowed
  hand_in_progress:
    summary: Hand in progress
    value:
      type: /problems/hand_in_progress
      title: Hand in progress
      status: 409
      detail: Hand 1 is not over. Finish it first.
      code: hand_in_progress
  not_your_turn:
    summary: Not your turn
    value:
      type: /problems/not_your_turn
      title: Not your turn
      status: 409
      detail: It is seat 0's turn. Wait for yours.
      code: not_your_turn
  illegal_action:
    summary: Illegal action
    value:
      type: /problems/illegal_action
      title: Illegal action
      status: 409
      detail: You can't check now. You may fold, call or raise.
      code: illegal_action
      legal_actions:
      - {type: fold}
      - {type: call, amount: 5, all_in: false}
      - type: raise
        min: 20
        max: 1000
        presets: {half_pot: 20, pot: 30, all_in: 1000}
  amount_out_of_range:
    summary: Amount out of range
    value:
      type: /problems/amount_out_of_range
      title: Amount out of range
      status: 409
      detail: You can't raise to 15. A raise goes to between 20 and 1000.
      code: amount_out_of_range
      legal_actions:
      - {type: fold}
      - {type: call, amount: 5, all_in: false}
      - type: raise
        min: 20
        max: 1000
        presets: {half_pot: 20, pot: 30, all_in: 1000}
  stale_turn:
    summary: Stale turn
    value:
      type: /problems/stale_turn
      title: Stale turn
      status: 409
      detail: Hand 1 is not at turn 0. Read the table again.
      code: stale_turn
  hand_complete:
    summary: Hand complete
    value:
      type: /problems/hand_complete
      title: Hand complete
      status: 409
      detail: Hand 1 is over. Deal, or act in the current hand.
      code: hand_complete
  forbidden:
    summary: Forbidden
    value:
      type: /problems/forbidden
      title: Forbidden
      status: 403
      detail: Only the host may close the table.
      code: forbidden
  table_closed:
    summary: Table closed
    value:
      type: /problems/table_closed
      title: Table closed
      status: 409
      detail: This table is closed (host). Open another.
      code: table_closed
  chat_off:
    summary: Chat off
    value:
      type: /problems/chat_off
      title: Chat off
      status: 409
      detail: This table has `chat` off.
      code: chat_off
  price_changed:
    summary: Price changed
    value:
      type: /problems/price_changed
      title: Price changed
      status: 409
      detail: A call now costs 0. Choose from the hand's `you.intents`.
      code: price_changed
  too_late_to_show:
    summary: Too late to show
    value:
      type: /problems/too_late_to_show
      title: Too late to show
      status: 409
      detail: Hand 2 has ended, so it is too late for this one.
      code: too_late_to_show
  table_paused:
    summary: Table paused
    value:
      type: /problems/table_paused
      title: Table paused
      status: 409
      detail: The table is paused. It has to be resumed first.
      code: table_paused
  no_mistakes:
    summary: No mistakes
    value:
      type: /problems/no_mistakes
      title: No mistakes
      status: 409
      detail: No mistake of yours has been found yet. Ask for GET /v1/me/leaks.
      code: no_mistakes
  import_limit:
    summary: Import limit
    value:
      type: /problems/import_limit
      title: Import limit
      status: 409
      detail: You may have 5,000 imports, with 2 hands between them, duplicates included. Delete one to
        make room.
      code: import_limit
  already_entered:
    summary: Already entered
    value:
      type: /problems/already_entered
      title: Already entered
      status: 409
      detail: You are in this tournament already.
      code: already_entered
  tournament_not_started:
    summary: Tournament not started
    value:
      type: /problems/tournament_not_started
      title: Tournament not started
      status: 409
      detail: There is nothing to pause until it has started.
      code: tournament_not_started
  tournament_full:
    summary: Tournament full
    value:
      type: /problems/tournament_full
      title: Tournament full
      status: 409
      detail: All of its 3 places are taken.
      code: tournament_full
  tournament_started:
    summary: Tournament started
    value:
      type: /problems/tournament_started
      title: Tournament started
      status: 409
      detail: This tournament has started already.
      code: tournament_started
  entry_closed:
    summary: Entry closed
    value:
      type: /problems/entry_closed
      title: Entry closed
      status: 409
      detail: Entry to this tournament has closed.
      code: entry_closed
  tournament_table:
    summary: Tournament table
    value:
      type: /problems/tournament_table
      title: Tournament table
      status: 409
      detail: This table is run by its tournament, /v1/tournaments/5f9c4ab08cac7457e911.
      code: tournament_table
  tournament_over:
    summary: Tournament over
    value:
      type: /problems/tournament_over
      title: Tournament over
      status: 409
      detail: This tournament is finished.
      code: tournament_over
  table_waiting:
    summary: Table waiting
    value:
      type: /problems/table_waiting
      title: Table waiting
      status: 409
      detail: This table is waiting for others. Wait for `can_deal`.
      code: table_waiting
  already_member:
    summary: Already a member
    value:
      type: /problems/already_member
      title: Already a member
      status: 409
      detail: You are in this club already.
      code: already_member
  club_limit:
    summary: Club limit
    value:
      type: /problems/club_limit
      title: Club limit
      status: 409
      detail: You are in 50 clubs, which is the most. Leave one.
      code: club_limit
  idempotency_key_reused:
    summary: Idempotency key reused
    value:
      type: /problems/idempotency_key_reused
      title: Idempotency key reused
      status: 422
      detail: This Idempotency-Key was used for a different request. Use a new key for each request.
      code: idempotency_key_reused
  not_found:
    summary: Not found
    value:
      type: /problems/not_found
      title: Not found
      status: 404
      detail: There is no such table, or it is private and you need its invite.
      code: not_found
  seat_taken:
    summary: Seat taken
    value:
      type: /problems/seat_taken
      title: Seat taken
      status: 409
      detail: Seat 0 is taken. Choose from [1].
      code: seat_taken
  table_full:
    summary: Table full
    value:
      type: /problems/table_full
      title: Table full
      status: 409
      detail: Every seat is taken. Wait for someone to leave or, where computer players give way, for
        the hand to end.
      code: table_full
  too_many_tables:
    summary: Too many tables
    value:
      type: /problems/too_many_tables
      title: Too many tables
      status: 409
      detail: You already have 3 open tables and tournaments. Leave, close or cancel one.
      code: too_many_tables
  rate_limited:
    summary: Rate limited
    value:
      type: /problems/rate_limited
      title: Rate limited
      status: 429
      detail: You have 3 streams, polls and exports open. Close one.
      code: rate_limited
  unauthenticated:
    summary: Unauthenticated
    value:
      type: /problems/unauthenticated
      title: Unauthenticated
      status: 401
      detail: 'Send the header `Authorization: Bearer TOKEN`, with a token from POST /v1/players.'
      code: unauthenticated
  invalid_request:
    summary: Invalid request
    value:
      type: /problems/invalid_request
      title: Invalid request
      status: 422
      detail: 'amount: Only a call takes this. A bet or raise takes `to`, your total for the round, or
        "size": "all_in".'
      code: invalid_request
      errors:
        amount:
        - 'Only a call takes this. A bet or raise takes `to`, your total for the round, or "size": "all_in".'
  malformed_body:
    summary: Malformed body
    value:
      type: /problems/malformed_body
      title: Malformed body
      status: 400
      detail: 'The body is not JSON: Expecting property name enclosed in double quotes at line 1, column
        2, before "''name'': ''Ada''}". If your shell eats quotes, send form fields: -d type=call.'
      code: malformed_body
  malformed_request:
    summary: Malformed request
    value:
      type: /problems/malformed_request
      title: Malformed request
      status: 400
      detail: The request is not valid HTTP, or its URL or headers are too long (LimitRequestLine).
      code: malformed_request
  body_too_large:
    summary: Body too large
    value:
      type: /problems/body_too_large
      title: Body too large
      status: 413
      detail: This body may have 16384 bytes at most.
      code: body_too_large
  unsupported_media_type:
    summary: Unsupported media type
    value:
      type: /problems/unsupported_media_type
      title: Unsupported media type
      status: 415
      detail: Send JSON or form fields, not "application/xml".
      code: unsupported_media_type
  wrong_pairing_code:
    summary: Wrong pairing code
    value:
      type: /problems/wrong_pairing_code
      title: Wrong pairing code
      status: 403
      detail: This code is mistyped, used or too old. Check it, or get another.
      code: wrong_pairing_code
  too_many_tokens:
    summary: Too many tokens
    value:
      type: /problems/too_many_tokens
      title: Too many tokens
      status: 409
      detail: A player may have 50 tokens. Revoke one first.
      code: too_many_tokens
  signup_closed:
    summary: Sign-up closed
    value:
      type: /problems/signup_closed
      title: Sign-up closed
      status: 403
      detail: Sign-up is closed. Ask this server's operator for a token.
      code: signup_closed
  wrong_signup_code:
    summary: Wrong sign-up code
    value:
      type: /problems/wrong_signup_code
      title: Wrong sign-up code
      status: 403
      detail: Sign-up here takes a `code`. Ask this server's operator for it.
      code: wrong_signup_code
  solver_unavailable:
    summary: Solver unavailable
    value:
      type: /problems/solver_unavailable
      title: Solver unavailable
      status: 501
      detail: The solver and the coach need numba, which is not installed here. It is left out on platforms
        for which it has no wheel.
      code: solver_unavailable
  internal_error:
    summary: Internal error
    value:
      type: /problems/internal_error
      title: Internal error
      status: 500
      detail: The service failed on request c837649cce43f2729138. Retry with the same Idempotency-Key.
      code: internal_error
  unavailable:
    summary: Unavailable
    value:
      type: /problems/unavailable
      title: Unavailable
      status: 503
      detail: The database is away. Retry shortly, with the same Idempotency-Key.
      code: unavailable
