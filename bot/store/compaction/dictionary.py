"""The text that zlib is given in advance, so that no compacted table has to spell out the usual fields.

It is a stored format: a table can be read only with the very bytes that it was compressed with. Never edit
it. A field that is missing here only takes a few bytes more.
"""

_USUAL_JSON = (
    '{"slot":0,"kind":"swap"}{"kind":"claim"}{"kind":"not-mine"}{"kind":"leave","resigns":false}'
    '{"space":"A1","kind":"tap","picks":true}{"space":"B2","kind":"tap","picks":false}'
    '{"dead_end":false,"card":null,"moves":[],"kind":"call"}'
    '{"dead_end":true,"card":1,"moves":[{"source":"C3","target":"D4","kind":"move"}],"kind":"call"}'
    '"options":{"mode":"solo","cards":null,"mirrors":false},"state":{"mode":"classic","mirrors":false,'
    '"target":1,"board":"","cards":[{"number":1,"card":["BGR","right"],"owner":null},{"number":2,"card":'
    '["RYY","left"],"owner":null}],"pile":[["RGY","right"],["YBR","left"],["GGB","right"]],"players":'
    '[{"computer":false,"present":true,"won":0,"misses":0,"hints":0,"timeouts":0,"dead_end_barred":false,'
    '"miss_streak":0,"long_wait":0,"resigned":false}],"gone":[],"attempt":null,"steal":null,'
    '"sitting_out":null,"hint":null,"changes":0,"just_changed":false,"calls":0,"last":[{"deed":"won",'
    '"seat":1,"card":{"number":3,"moves":[],"spaces":["D3","D2","C1"],"would_win":null}],"ending":"won",'
    '"long_waits":true},"winning_call":{"seat":1,"at":1,"reaction_ms":'
    '"options":{"pace":"relaxed","days":1},"state":{"pace":"live","board":[[["large","green"],'
    '["medium","black"],["small","yellow"]],[],[["large","blue"],["medium","green"],["small","black"]],[],'
    '[["large","yellow"],["medium","red"],["small","blue"]],[],[["large","red"],["medium","blue"],'
    '["small","green"]],[],[["large","black"],["medium","yellow"],["small","red"]]],"players":[{"goals":'
    '[["yellow","tree"],["yellow","nest"]],"computer":false,"lost_turns":0,"present":true,"next_offer":0},'
    '{"goals":[["black","nest"],["green","tree"]],"pile":[["green","nest"],["red","tree"],["blue","nest"],'
    '["black","tree"],["blue","tree"],["red","nest"]],"turn":1,"actions_left":2,"turns_played":0,"pauses":0,'
    '"pause":null,"reminded":false,"history":[{"deed":"swapped","seat":1,"turn":1,"move":null,'
    '"pyramid":null},{"deed":"moved","seat":0,"turn":0,"move":{"source":"A1","target":"B1","kind":"move"},'
    '"pyramid":["small","red"]}],"ending":null,"winner":null,"offer":null,"undos":0,"draws_need_two":true,'
    '"days":1,"untimed_alone":true}'
    '{"id":1,"game":"","venue":{"guild_id":1,"channel_id":1,"language":"en","slow_clocks":false,'
    '"answers_only":false,"parent_id":null,"all_icons":false},"seats":[{"user_id":1,"name":"",'
    '"language":"en","level":null,"acted_at":1,"fastest_call_ms":null,"unaware_until":0.0,"late":false,'
    '"calls_ms":[],"skills":[],"hinted":false}],"computer_seed":1,"version":1,"private":false,"invited":[],'
    '"rematch_of":null,"day":null,"state":{},"countdowns":[],"began":1,"changed_at":1,"winning_call":null,'
    '"computers_resting":false,"closing":"finished","played_ms":1,"owed_since":1,"from_position":false,'
    '"turn_order":[],"declined":false,"waits_seconds":0.0,"rated":true,"tournament":null,"announced":false,'
    '"jobs_at_end":[],"played_in_outage":null,"voided":false,"revised_in":0,"away":[],"part_of":null,'
    '"round":0}'
)

# Snapshots and payloads are compressed as strings in JSON, where their quotes are escaped.
DICTIONARY = (_USUAL_JSON.replace('"', '\\"') + '",[["open","join","start","deal","play","play"').encode()
