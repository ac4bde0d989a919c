<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
 <context>
  <name>cli/__init__</name>
  <message>
   <source>Interrupted.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>cli/tribbles</name>
  <message>
   <source>These games are too few to tell the tiers apart.</source>
   <translation>Na rozlišení výherních pásem je těchto her příliš málo.</translation>
  </message>
 </context>
 <context>
  <name>office/sheets</name>
  <message>
   <source>The delimiter must be one sign, such as , or ;</source>
   <translation>Oddělovač musí být jeden znak, například , nebo ;</translation>
  </message>
  <message>
   <source>{path}: the name must end in .csv or .xlsx.</source>
   <translation>{path}: název musí končit na .csv nebo .xlsx.</translation>
  </message>
 </context>
 <context>
  <name>refusal</name>
  <message>
   <source>The disk is full. Nothing was changed: free some space and try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} cannot be used ({detail}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is a folder, and a file is needed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path} is read-only, or open in another program.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{path}: there is no such file or folder.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/blackjack/game</name>
  <message>
   <source>The cards are dealt. Wait for the next round.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The deal must name each player who has staked, once.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/blackjack/judge</name>
  <message>
   <source>A double takes exactly one card.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No card is drawn to a natural, or after a bust.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The croupier draws no more cards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The croupier has {total} and must draw.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/blackjack/play</name>
  <message>
   <source>A double is on the first two cards only.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A double takes {stake} more, and the player has {credits}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Only a natural is shown before the players are done.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The croupier has said that there is no natural.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/blackjack/settings</name>
  <message>
   <source>It must be at most {most}.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/blackjack/shoe</name>
  <message>
   <source>The shoe has no more of the card {card}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This shoe cannot be dealt from.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/cards</name>
  <message>
   <source>There is no card {card}.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/catalogue</name>
  <message>
   <source>There is no game {game}.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/checks</name>
  <message>
   <source>It is another player's turn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That cannot be done at this point of the round.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The largest stake is {most}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The least stake is {least}, and the player has {credits}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The least stake is {least}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The player has only {credits}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table is full (seats: {seats}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This game needs a badge.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/darts</name>
  <message>
   <source>Another guest is throwing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Darts are for guests with no credits, and this one has {credits}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The best possible total is {best}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The board has no {field}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The guest drew chips worth {chips}. Confirm that they are gone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The guest has drawn all their starter packs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The guest holds a coupon. Send them to the cashier.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/dice/figures</name>
  <message>
   <source>Academy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Admiral</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Away team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Captain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Commander</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fleet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Full deck</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nacelles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no figure {figure}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Triples</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>five alike and a higher die</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>four alike</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>one of each number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>six alike</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>three alike</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>three alike and a pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>three different pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>triple, lower pair, lowest single</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>two different triples</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/dice/game</name>
  <message>
   <source>A held die keeps its number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A throw is six dice, each from 1 to 6.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That figure is already crossed off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The dice do not fit that figure.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The guest has completed their card. Dice is over.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/draw</name>
  <message>
   <source>The small blind is above the big blind.</source>
   <translation>Small blind je vyšší než big blind.</translation>
  </message>
 </context>
 <context>
  <name>rules/game</name>
  <message>
   <source>The least stake is above the largest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{key}: {reason}</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/house</name>
  <message>
   <source>A rules file has at most {kb} kB.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rules file holds no settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rules file is from a newer version of the program.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The rules file is not valid TOML at line {line} ({detail}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no such key.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>They must start at 1 and rise.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/judge</name>
  <message>
   <source>A line has at most {most} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The line is not JSON ({detail}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The line is not UTF-8 text.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/judging</name>
  <message>
   <source>The round is not finished.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is in the round twice.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/poker/betting</name>
  <message>
   <source>A bet or raise is from 1 to {most}.</source>
   <translation>Vsadit nebo zvýšit lze o 1 až {most}.</translation>
  </message>
  <message>
   <source>No other player could answer a bet.</source>
   <translation>Na sázku už nemá kdo odpovědět.</translation>
  </message>
  <message>
   <source>The player can add only {most}.</source>
   <translation>Přihodit lze už jen {most}.</translation>
  </message>
  <message>
   <source>The player has nothing left to raise with.</source>
   <translation>Na zvýšení už nezbývají kredity.</translation>
  </message>
  <message>
   <source>There is a bet to call, so the player cannot check.</source>
   <translation>Je třeba dorovnat sázku, nelze dát check.</translation>
  </message>
  <message>
   <source>There is nothing to call.</source>
   <translation>Není co dorovnávat.</translation>
  </message>
  <message>
   <source>There is one bet a round: call or fold.</source>
   <translation>V každém kole je jen jedna sázka: dorovnejte, nebo složte.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/cases</name>
  <message>
   <source>An action is a player, then check, call, fold, or raise and an amount.</source>
   <translation>Tah je hráč a za ním check, call, fold, nebo raise s částkou.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/chips</name>
  <message>
   <source>At least one player must still be in the hand.</source>
   <translation>Aspoň jeden hráč musí zůstat ve hře.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/dealing</name>
  <message>
   <source>Only the five cards of the hand can be changed, once each.</source>
   <translation>Měnit lze jen pět karet v ruce, každou jednou.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/game</name>
  <message>
   <source>A hand is under way. Wait for the next one.</source>
   <translation>Partie už běží. Počkejte na další.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/seating</name>
  <message>
   <source>A bonus is from 1 to {most}.</source>
   <translation>Bonus může být od 1 do {most}.</translation>
  </message>
  <message>
   <source>Poker needs at least two players.</source>
   <translation>Poker potřebuje aspoň dva hráče.</translation>
  </message>
  <message>
   <source>The player has no credits.</source>
   <translation>Hráč nemá žádné kredity.</translation>
  </message>
  <message>
   <source>Two players cannot share a seat.</source>
   <translation>Dva hráči nemohou sedět na jednom místě.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown</name>
  <message>
   <source>A hand has only one place in the ranking.</source>
   <translation>Každý hráč smí být v pořadí jen jednou.</translation>
  </message>
  <message>
   <source>A hand that beats or equals one with a bonus earns a bonus at least as high.</source>
   <translation>Kdo porazí nebo vyrovná kombinaci s bonusem, má aspoň stejný bonus.</translation>
  </message>
  <message>
   <source>A pot has no winner yet: choose the next best hand.</source>
   <translation>Jeden z potů ještě nemá vítěze: vyberte další nejlepší kombinaci.</translation>
  </message>
  <message>
   <source>Cards needed: {count}, given: {given}.</source>
   <translation>Potřebný počet karet: {count}, zadáno: {given}.</translation>
  </message>
  <message>
   <source>That hand earns no bonus in this game.</source>
   <translation>Za tuto kombinaci v této hře není bonus.</translation>
  </message>
  <message>
   <source>The card {card} is already on the table.</source>
   <translation>Karta {card} už je na stole.</translation>
  </message>
  <message>
   <source>The ranking disagrees with the cards that were entered.</source>
   <translation>Pořadí nesouhlasí se zadanými kartami.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/state</name>
  <message>
   <source>That player is not in the hand.</source>
   <translation>Tento hráč není ve hře.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/wording</name>
  <message>
   <source>Flush</source>
   <translation>Barva</translation>
  </message>
  <message>
   <source>Four of a kind</source>
   <translation>Čtveřice</translation>
  </message>
  <message>
   <source>Full house</source>
   <translation>Full house</translation>
  </message>
  <message>
   <source>High card</source>
   <translation>Nejvyšší karta</translation>
  </message>
  <message>
   <source>Pair</source>
   <translation>Pár</translation>
  </message>
  <message>
   <source>Royal flush</source>
   <translation>Královská barva</translation>
  </message>
  <message>
   <source>Straight</source>
   <translation>Postupka</translation>
  </message>
  <message>
   <source>Straight flush</source>
   <translation>Postupka v barvě</translation>
  </message>
  <message>
   <source>Three of a kind</source>
   <translation>Trojice</translation>
  </message>
  <message>
   <source>Two pair</source>
   <translation>Dva páry</translation>
  </message>
  <message>
   <source>ace</source>
   <comment>card</comment>
   <translation>eso</translation>
  </message>
  <message>
   <source>aces</source>
   <comment>cards</comment>
   <translation>esa</translation>
  </message>
  <message>
   <source>eight</source>
   <comment>card</comment>
   <translation>osmička</translation>
  </message>
  <message>
   <source>eights</source>
   <comment>cards</comment>
   <translation>osmičky</translation>
  </message>
  <message>
   <source>five</source>
   <comment>card</comment>
   <translation>pětka</translation>
  </message>
  <message>
   <source>fives</source>
   <comment>cards</comment>
   <translation>pětky</translation>
  </message>
  <message>
   <source>four</source>
   <comment>card</comment>
   <translation>čtyřka</translation>
  </message>
  <message>
   <source>fours</source>
   <comment>cards</comment>
   <translation>čtyřky</translation>
  </message>
  <message>
   <source>jack</source>
   <comment>card</comment>
   <translation>kluk</translation>
  </message>
  <message>
   <source>jacks</source>
   <comment>cards</comment>
   <translation>kluci</translation>
  </message>
  <message>
   <source>king</source>
   <comment>card</comment>
   <translation>král</translation>
  </message>
  <message>
   <source>kings</source>
   <comment>cards</comment>
   <translation>králové</translation>
  </message>
  <message>
   <source>nine</source>
   <comment>card</comment>
   <translation>devítka</translation>
  </message>
  <message>
   <source>nines</source>
   <comment>cards</comment>
   <translation>devítky</translation>
  </message>
  <message>
   <source>queen</source>
   <comment>card</comment>
   <translation>dáma</translation>
  </message>
  <message>
   <source>queens</source>
   <comment>cards</comment>
   <translation>dámy</translation>
  </message>
  <message>
   <source>seven</source>
   <comment>card</comment>
   <translation>sedmička</translation>
  </message>
  <message>
   <source>sevens</source>
   <comment>cards</comment>
   <translation>sedmičky</translation>
  </message>
  <message>
   <source>six</source>
   <comment>card</comment>
   <translation>šestka</translation>
  </message>
  <message>
   <source>sixes</source>
   <comment>cards</comment>
   <translation>šestky</translation>
  </message>
  <message>
   <source>ten</source>
   <comment>card</comment>
   <translation>desítka</translation>
  </message>
  <message>
   <source>tens</source>
   <comment>cards</comment>
   <translation>desítky</translation>
  </message>
  <message>
   <source>three</source>
   <comment>card</comment>
   <translation>trojka</translation>
  </message>
  <message>
   <source>threes</source>
   <comment>cards</comment>
   <translation>trojky</translation>
  </message>
  <message>
   <source>two</source>
   <comment>card</comment>
   <translation>dvojka</translation>
  </message>
  <message>
   <source>twos</source>
   <comment>cards</comment>
   <translation>dvojky</translation>
  </message>
  <message>
   <source>{high} and {low}</source>
   <translation>{high} a {low}</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <comment>straight</comment>
   <translation>{low} až {high}</translation>
  </message>
  <message>
   <source>{rank} high</source>
   <translation>nejvýš {rank}</translation>
  </message>
 </context>
 <context>
  <name>rules/rings</name>
  <message>
   <source>The guest has reached the cap on wins ({cap}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Wins are capped tonight, so rings need a badge.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/roulette</name>
  <message>
   <source>The bets are locked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The wheel has the numbers 0 to 36.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no bet on {spot}.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/round</name>
  <message>
   <source>The round cannot be read: {detail}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This game is not played that way.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/shapes</name>
  <message>
   <source>It has the wrong number of items.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be a list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be a table of keys.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be a whole number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be at least {least}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be text in quotes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must be true or false.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is not one of the choices.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This key is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This value cannot be used ({detail}).</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>rules/tribbles/cards</name>
  <message>
   <source>An opponent discards their deck's top card, and you score it.</source>
   <translation>Soupeř odloží vrchní kartu balíčku a vy za ni berete body.</translation>
  </message>
  <message>
   <source>May follow a card of the same value.</source>
   <translation>Smí následovat po kartě stejné hodnoty.</translation>
  </message>
  <message>
   <source>Put a card from your discard pile on top of your deck.</source>
   <translation>Jednu odloženou kartu vrátíte na vrch svého balíčku.</translation>
  </message>
  <message>
   <source>Put a card from your hand on your discard pile.</source>
   <translation>Odložíte jednu kartu z ruky.</translation>
  </message>
  <message>
   <source>Take another turn at once.</source>
   <translation>Hned hrajete znovu.</translation>
  </message>
  <message>
   <source>The direction of play changes.</source>
   <translation>Směr hry se obrátí.</translation>
  </message>
  <message>
   <source>The next player is passed over.</source>
   <translation>Následující hráč se vynechá.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/game</name>
  <message>
   <source>A game is under way. Stakes open again after it.</source>
   <translation>Partie už běží. Sázet půjde zase po ní.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/judges</name>
  <message>
   <source>A deck needs from {least} to {most} cards, and this one has {count}.</source>
   <translation>Počet karet v balíčku musí být od {least} do {most}, tento jich má {count}.</translation>
  </message>
  <message>
   <source>A turn is a card, a pass or both; only a card has a use.</source>
   <translation>Tah je karta, pas nebo obojí; funkci lze použít jen s kartou.</translation>
  </message>
  <message>
   <source>Move {number}: {reason}</source>
   <translation>Tah {number}: {reason}</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout</name>
  <message>
   <source>A player who holds the next value must play a card.</source>
   <translation>Kdo má v ruce následující hodnotu, musí zahrát kartu.</translation>
  </message>
  <message>
   <source>After a pass only the drawn card may be played.</source>
   <translation>Po pasu lze zahrát jen právě líznutou kartu.</translation>
  </message>
  <message>
   <source>The chain wants {value} next.</source>
   <translation>V postupce teď následuje {value}.</translation>
  </message>
  <message>
   <source>The player does not hold “{card}”.</source>
   <translation>Hráč nemá v ruce kartu „{card}“.</translation>
  </message>
  <message>
   <source>The power of “{card}” cannot be used that way.</source>
   <translation>Funkci karty „{card}“ takto použít nelze.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings</name>
  <message>
   <source>Clone is only on {value}.</source>
   <translation>Clone je jen na kartách s hodnotou {value}.</translation>
  </message>
  <message>
   <source>No card has the value {value}.</source>
   <translation>Žádná karta nemá hodnotu {value}.</translation>
  </message>
  <message>
   <source>The deck has no 1, so it cannot start a chain.</source>
   <translation>V balíčku není žádná jednička, takže s ním nelze začít postupku.</translation>
  </message>
  <message>
   <source>The deck has only 1s, so it cannot carry a chain on.</source>
   <translation>V balíčku jsou samé jedničky, takže s ním nelze v postupce pokračovat.</translation>
  </message>
  <message>
   <source>The tier from {total} is out of order: each tier needs a higher total than the one before, and returns no less.</source>
   <translation>Pásmo od {total} je mimo pořadí: každé pásmo musí začínat výš než předchozí a nesmí vyplácet méně.</translation>
  </message>
  <message>
   <source>There is no card “{card}”. A card is a value and a power, like “100 poison”.</source>
   <translation>Karta „{card}“ neexistuje. Karta je hodnota a funkce, například „100 poison“.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps</name>
  <message>
   <source>A round's winner has played from 1 to {most} cards.</source>
   <translation>Počet karet, které vítěz kola zahrál, musí být od 1 do {most}.</translation>
  </message>
  <message>
   <source>Only a round's winner scores played cards.</source>
   <translation>Zahrané karty se počítají jen vítězi kola.</translation>
  </message>
  <message>
   <source>That player is not in the game.</source>
   <translation>Tento hráč není ve hře.</translation>
  </message>
  <message>
   <source>The game needs four players.</source>
   <translation>Ke hře jsou potřeba čtyři hráči.</translation>
  </message>
  <message>
   <source>These are not the cards of that player's deck.</source>
   <translation>Tyto karty do balíčku daného hráče nepatří.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/tuning</name>
  <message>
   <source>This needs five values, with Clone on the highest.</source>
   <translation>Je potřeba pět hodnot a Clone na nejvyšší z nich.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/__init__</name>
  <message>
   <source>Blackjack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Darts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Draw poker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Five-card draw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hold'em</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kill your Tribble</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Magnetic darts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ring toss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Roulette</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Texas hold'em</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tribbles</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/keys</name>
  <message>
   <source>Space</source>
   <comment>key</comment>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/page</name>
  <message>
   <source>Scan badges at a game or at the cashier.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/parts/card</name>
  <message>
   <source>a hidden card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>clubs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>diamonds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>hearts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>spades</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/parts/card_entry</name>
  <message>
   <source>A card's rank; 0 or T is the ten</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter a card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Then its suit: spades, hearts, diamonds, clubs</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/parts/keypad</name>
  <message>
   <source>Clear</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Erase</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/parts/peek</name>
  <message>
   <source>Hold to look</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/parts/seat</name>
  <message>
   <source>Croupier</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seat {n}</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/printing/badges</name>
  <message>
   <source>Name</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/printing/paper</name>
  <message>
   <source>The printer does not answer. Save a PDF instead.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/sheet</name>
  <message>
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/amount</name>
  <message>
   <source>Less</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>More</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Set</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/bar</name>
  <message>
   <source>to act</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/results</name>
  <message>
   <source>Result</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/seat_list</name>
  <message>
   <source>Scan a badge to seat a guest.</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/side</name>
  <message>
   <source>Buy in or cash out with chips</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Chips</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Past rounds: replay, correct or void</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pick the next or the previous seat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Real equipment or on screen, and the limits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rounds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seat</source>
   <comment>verb</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seat a guest by name, or a player with chips</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Table</source>
   <comment>casino</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take the last entry back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The picked player leaves</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/table/tab</name>
  <message>
   <source>Check the result and pay it, or take the last entry back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Correction: {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pay</source>
   <comment>a round</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scan a guest's badge, or find them by name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seat a guest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Skip</source>
   <comment>a motion</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Watch the table…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>stake {n}</source>
   <translation type="unfinished" />
  </message>
 </context>
 <context>
  <name>ui/worker</name>
  <message>
   <source>That did not work. Check the screen and try again.</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
