UPDATE tournaments SET plan = with_first_default_turn(plan) WHERE json_valid(plan);
