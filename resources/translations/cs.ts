<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ" sourcelanguage="en">
 <context>
  <name>app</name>
  <message>
   <source>The window cannot be opened: {detail}</source>
   <translation>Okno nelze otevřít: {detail}</translation>
  </message>
 </context>
 <context>
  <name>cli/__init__</name>
  <message>
   <source>Interrupted.</source>
   <translation>Přerušeno.</translation>
  </message>
 </context>
 <context>
  <name>cli/bank</name>
  <message>
   <source>Joined the bank as “{name}”.</source>
   <translation>Připojeno k bance jako „{name}“.</translation>
  </message>
  <message>
   <source>The bank is listening at {addresses}</source>
   <translation>Banka naslouchá na adrese {addresses}</translation>
  </message>
  <message>
   <source>The guests' home page is at {addresses}</source>
   <translation>Stránka pro hosty je na adrese {addresses}</translation>
  </message>
 </context>
 <context>
  <name>cli/bank server_stopped</name>
  <message>
   <source>The bank's server has stopped. Start it again.</source>
   <translation>Server banky se zastavil. Spusťte ho znovu.</translation>
  </message>
 </context>
 <context>
  <name>cli/evening</name>
  <message>
   <source>The evening that was here is now in {path}.</source>
   <translation>Dosavadní večer je teď ve složce {path}.</translation>
  </message>
  <message>
   <source>Undone: {booking}.</source>
   <translation>Vráceno zpět: {booking}.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests</name>
  <message>
   <source>To leave out those who gave an answer, import again with --skip ANSWER.</source>
   <translation>Hosty s určitou odpovědí vynecháte tak, že import zopakujete s volbou --skip ODPOVĚĎ.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests answer_ambiguous</name>
  <message>
   <source>Several columns have the answer “{answer}”. Name one, as in {column}={answer}.</source>
   <translation>Odpověď „{answer}“ je ve více sloupcích. Uveďte který, například {column}={answer}.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests list_needs_columns</name>
  <message>
   <source>{reason} For example: --name B, or --first-name A --surname B.</source>
   <translation>{reason} Například: --name B, nebo --first-name A --surname B.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests no_such_answer</name>
  <message>
   <source>No row has the answer “{answer}”.</source>
   <translation>Odpověď „{answer}“ na žádném řádku není.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests no_such_row</name>
  <message>
   <source>Row {row} names no guest.</source>
   <translation>Na řádku {row} není žádný host.</translation>
  </message>
 </context>
 <context>
  <name>cli/guests no_such_sheet</name>
  <message>
   <source>There is no sheet {sheet}.</source>
   <translation>List {sheet} v sešitu není.</translation>
  </message>
 </context>
 <context>
  <name>cli/office</name>
  <message>
   <source>Assumed values: {keys}</source>
   <translation>Odhadnuté hodnoty: {keys}</translation>
  </message>
  <message>
   <source>Holograms</source>
   <translation>Hologramy</translation>
  </message>
 </context>
 <context>
  <name>cli/options</name>
  <message>
   <source>{path} was damaged, so this laptop's settings were lost, such as sharing the bank and the folder for backups. No credits are lost. Check the settings in the window, with F12.</source>
   <translation>Soubor {path} byl poškozen, a tak se ztratilo nastavení tohoto notebooku, například sdílení banky a složka pro zálohy. Žádné kredity se neztratily. Nastavení zkontrolujte v okně programu klávesou F12.</translation>
  </message>
 </context>
 <context>
  <name>cli/pin</name>
  <message>
   <source>The PIN is removed, and the table is unlocked.</source>
   <translation>PIN je zrušen a stůl odemčen.</translation>
  </message>
 </context>
 <context>
  <name>cli/play bad_guest_count</name>
  <message>
   <source>A rehearsal has 1 to {most} guests.</source>
   <translation>Zkouška může mít 1 až {most} hostů.</translation>
  </message>
 </context>
 <context>
  <name>cli/restoring</name>
  <message>
   <source>Branch</source>
   <translation>Větev</translation>
  </message>
  <message>
   <source>Branch {number} is restored.</source>
   <translation>Obnovena je větev {number}.</translation>
  </message>
  <message>
   <source>Evening</source>
   <translation>Večer</translation>
  </message>
  <message>
   <source>State</source>
   <translation>Stav</translation>
  </message>
  <message>
   <source>The backup can be restored, and its books add up.</source>
   <translation>Zálohu lze obnovit a účty v ní souhlasí.</translation>
  </message>
  <message>
   <source>Which bank</source>
   <translation>Která banka</translation>
  </message>
 </context>
 <context>
  <name>cli/restoring check_failed</name>
  <message>
   <source>The check failed. {problem}</source>
   <translation>Zkouška neprošla. {problem}</translation>
  </message>
 </context>
 <context>
  <name>cli/restoring file_has_no_branches</name>
  <message>
   <source>--choose needs a backup folder, and not one file.</source>
   <translation>--choose potřebuje složku se zálohami, ne jeden soubor.</translation>
  </message>
 </context>
 <context>
  <name>cli/safekeeping</name>
  <message numerus="yes">
   <source>{name}: {n} new entries</source>
   <translation>
    <numerusform>{name}: {n} nový záznam</numerusform>
    <numerusform>{name}: {n} nové záznamy</numerusform>
    <numerusform>{name}: {n} nových záznamů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>cli/selftest</name>
  <message>
   <source>FAILED</source>
   <translation>CHYBA</translation>
  </message>
  <message>
   <source>not run</source>
   <translation>nespuštěno</translation>
  </message>
  <message>
   <source>ok</source>
   <translation>v pořádku</translation>
  </message>
 </context>
 <context>
  <name>cli/selftest selftest_failed</name>
  <message>
   <source>The self-test failed: {parts}</source>
   <translation>Autotest selhal: {parts}</translation>
  </message>
 </context>
 <context>
  <name>cli/succession</name>
  <message>
   <source>The other bank</source>
   <translation>Druhá banka</translation>
  </message>
  <message>
   <source>This bank</source>
   <translation>Tato banka</translation>
  </message>
  <message>
   <source>To make this one the bank, stop it, run risa bank take-over, and serve it again.</source>
   <translation>Má-li být bankou tato, ukončete ji, zadejte risa bank take-over a spusťte ji znovu.</translation>
  </message>
  <message>
   <source>What the other bank lacks</source>
   <translation>Co druhé bance chybí</translation>
  </message>
 </context>
 <context>
  <name>cli/tribbles too_few_games</name>
  <message>
   <source>These games are too few to tell the tiers apart.</source>
   <translation>Na rozlišení výherních pásem je těchto her příliš málo.</translation>
  </message>
 </context>
 <context>
  <name>cli/window no_such_video</name>
  <message>
   <source>There is no video file {name}.</source>
   <translation>Soubor s videem {name} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/announcements bad_minutes</name>
  <message>
   <source>An announcement shows for 1 to {most} minutes.</source>
   <translation>Oznámení se zobrazuje 1 až {most} minut.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/announcements needs_text</name>
  <message>
   <source>Write the announcement first.</source>
   <translation>Nejdřív oznámení napište.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/announcements too_many_announcements</name>
  <message>
   <source>At most {most} announcements can wait.</source>
   <translation>Čekat může nejvýš {most} oznámení.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/answers never_arrived</name>
  <message>
   <source>It did not reach the bank in time.</source>
   <translation>Do banky to nedorazilo včas.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/bank desk_only</name>
  <message>
   <source>Only the cashier may do that.</source>
   <translation>To smí jen pokladna.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/bank revoked</name>
  <message>
   <source>The cashier has disconnected this station. Pair it again.</source>
   <translation>Pokladna toto stanoviště odpojila. Spárujte ho znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/erasure not_closed</name>
  <message>
   <source>Names can be erased only from a closed evening.</source>
   <translation>Jména lze vymazat jen z uzavřeného večera.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/evening rules_too_large</name>
  <message>
   <source>A rules file has at most {kb} kB.</source>
   <translation>Soubor s pravidly smí mít nejvýše {kb} kB.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/exchange other_evening</name>
  <message>
   <source>This laptop holds another evening than the bank. Start a new evening on it first.</source>
   <translation>Na tomto notebooku je jiný večer než v bance. Nejdřív na něm začněte nový večer.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/door door_at_table</name>
  <message>
   <source>This station is no cashier, so its check-ins are not booked.</source>
   <translation>Toto stanoviště není pokladna, a proto se jeho přihlášení hostů neúčtují.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/door door_spare_taken</name>
  <message>
   <source>The spare badge that this guest got without the bank is another guest's.</source>
   <translation>Náhradní visačka, kterou host dostal bez spojení s bankou, patří někomu jinému.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/door door_undo_refused</name>
  <message>
   <source>A check-in that was undone without the bank stays booked. {why}</source>
   <translation>Přihlášení vrácené bez spojení s bankou zůstává zaúčtováno. {why}</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/door door_unknown</name>
  <message>
   <source>A guest who was checked in without the bank is not on its list. They have no name.</source>
   <translation>Host přihlášený bez spojení s bankou není v jejím seznamu. Zůstává bez jména.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/door pack_twice</name>
  <message>
   <source>Two desks gave this guest the first pack, the second as chips. The wallet paid {paid} for them, and the house {borne}.</source>
   <translation>Host dostal první balíček u dvou pokladen, podruhé v žetonech. Z peněženky se za ně odečetlo {paid}, kasino nese {borne}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests badge_mistyped</name>
  <message>
   <source>The code is mistyped or misread. Try again.</source>
   <translation>Kód je špatně napsaný nebo načtený. Zkuste to znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests badge_retired</name>
  <message>
   <source>This badge was replaced by a new one.</source>
   <translation>Tato visačka byla nahrazena novou.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests badge_spare</name>
  <message>
   <source>This is a spare badge. The cashier has to issue it first.</source>
   <translation>Tohle je náhradní visačka. Nejdřív ji musí vydat pokladna.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests badge_taken</name>
  <message>
   <source>This badge has been issued already.</source>
   <translation>Tato visačka už byla vydána.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests code_fits_several</name>
  <message>
   <source>This code fits several tickets. Find the guest by name.</source>
   <translation>Tento kód odpovídá více vstupenkám. Najděte hosta podle jména.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests code_too_short</name>
  <message>
   <source>A code has at least {least} letters or digits.</source>
   <translation>Kód musí mít alespoň {least} písmena nebo číslice.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests no_such_badge</name>
  <message>
   <source>Nobody has this badge.</source>
   <translation>Tato visačka nikomu nepatří.</translation>
  </message>
  <message>
   <source>This ticket is not on the list. The cashier can register it.</source>
   <translation>Tato vstupenka není na seznamu. Zapsat ji může pokladna.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/guests no_such_guest</name>
  <message>
   <source>There is no such guest.</source>
   <translation>Takový host tu není.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging awarded_since</name>
  <message>
   <source>The guest has had an award since, so they stay.</source>
   <translation>Host mezitím dostal odměnu, takže zůstává.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging booked_since</name>
  <message>
   <source>More was booked for this guest since. Undo that first.</source>
   <translation>Tomuto hostovi se mezitím zaúčtovalo něco dalšího. Nejdřív vraťte ten pozdější zápis.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging has_played</name>
  <message>
   <source>The guest has sat at a table, and cannot be removed.</source>
   <translation>Host už seděl u stolu, a proto ho nelze odebrat.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging merge_seated</name>
  <message>
   <source>One of the two is seated at {station}. They have to leave the seat first.</source>
   <translation>Jeden z nich sedí na stanovišti {station}. Musí nejdřív uvolnit místo.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging merged_pack_spent</name>
  <message>
   <source>A merged guest had spent the pack that they drew twice. The house bears {credits}.</source>
   <translation>Sloučený host už utratil balíček, který dostal dvakrát. Kasino nese ztrátu {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/merging same_guest</name>
  <message>
   <source>These are one guest already.</source>
   <translation>Tohle už je jeden a týž host.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/offered_check_ins check_ins_offered</name>
  <message>
   <source>This desk checked guests in for the evening before, while it was out of reach. Check-ins that were offered to this evening: {count}.</source>
   <translation>Tato pokladna byla mimo dosah a přihlašovala hosty ještě do předchozího večera. Počet přihlášení nabídnutých tomuto večeru: {count}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs all_packs_drawn</name>
  <message>
   <source>The guest has drawn all their starter packs.</source>
   <translation>Host už vyčerpal všechny startovací balíčky.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs coupon_used</name>
  <message>
   <source>This coupon has been used or voided.</source>
   <translation>Tento kupón už byl uplatněn nebo stornován.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs needs_name</name>
  <message>
   <source>Give the guest's name.</source>
   <translation>Zadejte jméno hosta.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs no_paper_coupons</name>
  <message>
   <source>The house rules do not allow paper coupons.</source>
   <translation>Pravidla kasina papírové kupóny nepovolují.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs no_such_coupon</name>
  <message>
   <source>The coupon code is mistyped, or belongs to another guest.</source>
   <translation>Kód kupónu je špatně napsaný, nebo patří jinému hostovi.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/packs real_evening</name>
  <message>
   <source>This is a real evening. Rehearse in an empty folder.</source>
   <translation>Tohle je skutečný večer. Zkoušku spusťte v prázdné složce.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/passes badge_is_no_pass</name>
  <message>
   <source>That is the badge's own code, which anyone can read. Type the one from its strip.</source>
   <translation>To je kód visačky, a ten si může přečíst kdokoli. Opište kód z jejího útržku.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/passes no_such_phone_code</name>
  <message>
   <source>That code opens no wallet. Type the one from the strip of your badge, or ask the cashier.</source>
   <translation>Tento kód žádnou peněženku neotevře. Opište kód z útržku své visačky, nebo se zeptejte u pokladny.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/passes ticket_spent</name>
  <message>
   <source>That took too long. Scan the table's code again.</source>
   <translation>Trvalo to příliš dlouho. Naskenujte kód stolu znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo chips_gone_since</name>
  <message>
   <source>The guest has since handed in or lost these chips, so this stays.</source>
   <translation>Host tyto žetony mezitím odevzdal nebo prohrál, takže to už vrátit nejde.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo mended_since</name>
  <message>
   <source>An older booking of these guests was undone since, so this stays.</source>
   <translation>Mezitím byl vrácen starší zápis těchto hostů, takže to už vrátit nejde.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo no_such_booking</name>
  <message>
   <source>The guest has no such booking.</source>
   <translation>Host takový zápis nemá.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo not_last</name>
  <message>
   <source>This is no longer the desk's last booking. Undo it from the history.</source>
   <translation>Tohle už není poslední zápis této pokladny. Vraťte ho z historie hosta.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo played_since</name>
  <message>
   <source>The guest has played since, so this stays.</source>
   <translation>Host mezitím hrál, takže to už vrátit nejde.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo spent_since</name>
  <message>
   <source>Undoing this takes {needed} back, and the guest has only {credits} left. A correction can take what is there.</source>
   <translation>Vrácením by se odečetlo {needed}, ale hostovi zbývá jen {credits}. Co zbývá, lze odečíst opravou.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/undo undone_already</name>
  <message>
   <source>This has been undone already.</source>
   <translation>Tohle už bylo vráceno zpět.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/wallets credits_at_table</name>
  <message>
   <source>The wallet holds {credits}. The guest is seated at {station}.</source>
   <translation>V peněžence je {credits}. Host sedí na stanovišti {station}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/guests/wallets not_enough_credits</name>
  <message>
   <source>The wallet holds only {credits}.</source>
   <translation>V peněžence je jen {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/hall_phones bad_wifi_name</name>
  <message>
   <source>A Wi-Fi's name has at most {most} plain characters.</source>
   <translation>Název Wi-Fi má nejvýše {most} běžných znaků.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/hall_phones bad_wifi_password</name>
  <message>
   <source>A Wi-Fi's password has 8 to 63 characters.</source>
   <translation>Heslo k Wi-Fi má 8 až 63 znaků.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/journal_chunks not_a_journal</name>
  <message>
   <source>The file is not a table's journal, or it is cut short or damaged.</source>
   <translation>Soubor není deník stolu, nebo je neúplný či poškozený.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/journal_chunks other_evening</name>
  <message>
   <source>The file is from another evening.</source>
   <translation>Soubor je z jiného večera.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/link bank_away</name>
  <message>
   <source>The bank cannot be reached.</source>
   <translation>S bankou není spojení.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind badge</name>
  <message>
   <source>The badge was replaced, and the old one works again.</source>
   <translation>Visačka byla vyměněna, a ta stará teď znovu platí.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind booked</name>
  <message>
   <source>The wallet was changed by {credits}.</source>
   <translation>Peněženka se změnila o {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind chips_in</name>
  <message>
   <source>Chips were handed in: {credits}.</source>
   <translation>Odevzdané žetony: {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind chips_out</name>
  <message>
   <source>Chips were handed out: {credits}.</source>
   <translation>Vydané žetony: {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind disconnected</name>
  <message>
   <source>A station was disconnected.</source>
   <translation>Odpojeno jedno stanoviště.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind earlier</name>
  <message>
   <source>Earlier bookings may be missing too: their records are gone.</source>
   <translation>Chybět mohou i starší zápisy: záznamy o nich už nejsou.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind guest</name>
  <message>
   <source>Something about this guest was changed.</source>
   <translation>U tohoto hosta se něco změnilo.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind imported</name>
  <message>
   <source>A guest list was imported.</source>
   <translation>Načten seznam hostů.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind left_behind</name>
  <message>
   <source>Booked at {time}, but only at another bank. {what} If that was no trial, redo it, unless the guest's history has it.</source>
   <translation>Zapsáno v {time}, ale jen v jiné bance. {what} Pokud nešlo o zkoušku a v historii hosta to chybí, zadejte to znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind merged</name>
  <message>
   <source>A guest was merged into another, removed, or brought back.</source>
   <translation>Host byl sloučen s jiným, odebrán, nebo vrácen.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind no_chips</name>
  <message>
   <source>The guest had no chips to hand in.</source>
   <translation>Host neměl žádné žetony k odevzdání.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind other</name>
  <message>
   <source>Prizes or other settings of the evening were changed.</source>
   <translation>Změněny ceny nebo jiné nastavení večera.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind pack</name>
  <message>
   <source>A starter pack was issued: {credits}.</source>
   <translation>Vydaný startovací balíček: {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind phone</name>
  <message>
   <source>The guest's phone was let in, or shut out.</source>
   <translation>Telefon hosta byl připojen, nebo odpojen.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind played</name>
  <message>
   <source>Rounds on the bank's own laptop came to {credits}.</source>
   <translation>Výsledek kol na notebooku banky: {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind prize</name>
  <message>
   <source>A prize changed the wallet by {credits}.</source>
   <translation>Koupě ceny změnila peněženku o {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind registered</name>
  <message>
   <source>A new guest was registered ({badge}).</source>
   <translation>Zapsán nový host ({badge}).</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind renamed</name>
  <message>
   <source>The guest's name was changed.</source>
   <translation>Změněno jméno hosta.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind rules</name>
  <message>
   <source>The house rules were changed.</source>
   <translation>Změněna pravidla kasina.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind spare</name>
  <message>
   <source>The guest was given a spare badge.</source>
   <translation>Host dostal náhradní visačku.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind spares</name>
  <message>
   <source>Spare badges were made.</source>
   <translation>Vytvořeny náhradní visačky.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind stage</name>
  <message>
   <source>The evening was moved to another stage.</source>
   <translation>Večer přešel do jiné fáze.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind undone</name>
  <message>
   <source>A booking was taken back.</source>
   <translation>Jeden zápis byl vzat zpět.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/left_behind void</name>
  <message>
   <source>A round was to be voided.</source>
   <translation>Zadáno storno kola.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/lineage evening_restarted</name>
  <message>
   <source>The cashier has begun the evening anew. Try again.</source>
   <translation>Pokladna začala večer znovu. Zkuste to ještě jednou.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/shipping no_log</name>
  <message>
   <source>A bank on PostgreSQL is copied by the server's own replication.</source>
   <translation>Banku na PostgreSQL kopíruje replikace samotného serveru.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/recovery/succession already_bank</name>
  <message>
   <source>This laptop is the bank already.</source>
   <translation>Tento notebook už bankou je.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/advances advanced_late</name>
  <message>
   <source>A table has reported late that the guest sat there after the backup. What their wallet lacked for that ({credits}) is taken back when they leave a seat.</source>
   <translation>Stůl opožděně ohlásil, že u něj host po záloze seděl. Co k tomu v peněžence chybělo ({credits}), se strhne, až host odejde od stolu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/advances explained</name>
  <message>
   <source>A late table may explain the {credits} that the house booked after the restore, so that is worked out anew.</source>
   <translation>Opožděný stůl může vysvětlit částku {credits}, kterou po obnově zaúčtovalo kasino, a tak se počítá znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/advances unexplained</name>
  <message>
   <source>The guest took {credits} more to a table than the restored books explain: perhaps chips handed in after the backup. The house booked it.</source>
   <translation>Host si ke stolu vzal o {credits} víc, než vychází z obnovené zálohy. Možná po záloze odevzdal žetony. Rozdíl jde na účet kasina.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/after_closing after_closing</name>
  <message>
   <source>What reached the bank after closing would have changed the first ten places. This guest would have {credits} and place {would}, and keeps place {place}. To count it, reopen the evening and close it again.</source>
   <translation>Co dorazilo do banky po uzavření, by změnilo první desítku. Tento host by měl {credits} a {would}. místo, zůstává mu {place}. místo. Má-li se to započítat, večer znovu otevřete a uzavřete.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/awards award_stale</name>
  <message>
   <source>An award has just been given to everyone. Look again.</source>
   <translation>Všichni právě dostali odměnu. Podívejte se znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/awards award_taken_back</name>
  <message>
   <source>This award has been taken back already.</source>
   <translation>Tato odměna už byla odebrána.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/awards no_such_award</name>
  <message>
   <source>The rules in force have no such award.</source>
   <translation>Platná pravidla takovou odměnu nemají.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/awards nobody_to_award</name>
  <message>
   <source>No guest is left who may have this award.</source>
   <translation>Nezbývá žádný host, který by tuto odměnu mohl dostat.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/changed_rounds unpaid</name>
  <message>
   <source>Round {round} owes {credits} to a player who left and has no badge.</source>
   <translation>Z kola {round} zbývá vyplatit {credits} hráči bez visačky, který už odešel.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/changed_rounds winnings_spent</name>
  <message>
   <source>The winnings of round {round} were spent already. The house bears {credits}.</source>
   <translation>Výhra z kola {round} už byla utracena. Rozdíl {credits} nese kasino.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/claims claim_borne</name>
  <message>
   <source>An award to everyone was taken back, and the guest no longer had {credits} of it in wallet or seat: played away, or drawn as chips. The house bears that.</source>
   <translation>Odměna pro všechny byla odebrána a {credits} z ní už host neměl v peněžence ani u stolu: prohrál je, nebo vybral v žetonech. Ztrátu nese kasino.</translation>
  </message>
  <message>
   <source>Round {round} was changed, and the player no longer had {credits} of it in wallet or seat: played away, or drawn as chips. The house bears that.</source>
   <translation>Kolo {round} se změnilo a {credits} z něj už hráč neměl v peněžence ani u stolu: prohrál je, nebo vybral v žetonech. Ztrátu nese kasino.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/claims claim_repaid</name>
  <message>
   <source>Round {round} has changed in the player's favour. The house takes back {credits} that it had borne.</source>
   <translation>Kolo {round} se změnilo ve prospěch hráče. Kasino si bere zpět {credits}, které předtím neslo.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/claims recovery_borne</name>
  <message>
   <source>A recovered seat was paid too much, and the guest no longer had {credits} of it in wallet or seat: played away, or drawn as chips. The house bears that.</source>
   <translation>Za místo u ztraceného stolu bylo vyplaceno příliš mnoho. Z toho {credits} už host nemá v peněžence ani u stolu: buď je prohrál, nebo si je vzal v žetonech. Rozdíl nese kasino.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/claims recovery_repaid</name>
  <message>
   <source>A recovered seat held more after all. The house takes back {credits} that it had borne.</source>
   <translation>Na místě u ztraceného stolu bylo nakonec víc. Kasino si bere zpět {credits}, které předtím uhradilo.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/disputes after_recovery</name>
  <message>
   <source>Round {round} changed a recovered seat by {credits}. The wallet stays as it is.</source>
   <translation>Kolo {round} změnilo o {credits} místo u ztraceného stolu, které už bylo vyplaceno. Peněženka zůstává beze změny.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/disputes recovery_differs</name>
  <message>
   <source>A recovered seat was paid as {paid}, and really held {held}. The house booked the difference.</source>
   <translation>Za místo u ztraceného stolu bylo vyplaceno {paid}, ve skutečnosti na něm bylo {held}. Rozdíl jde na účet kasina.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/disputes round_has_order</name>
  <message>
   <source>The table has yet to carry out an earlier change to this round. Try again then.</source>
   <translation>Stůl ještě neprovedl předchozí změnu tohoto kola. Zkuste to, až ji provede.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/disputes shortfall</name>
  <message>
   <source>Round {round} changed after the player had left. The house bears {credits}.</source>
   <translation>Kolo {round} se změnilo po odchodu hráče. Rozdíl {credits} nese kasino.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/hologram_terms holograms_credits</name>
  <message>
   <source>Holograms began round {round} with {credits} each, which the rules do not give them.</source>
   <translation>Každý hologram začal kolo {round} s částkou {credits}, kterou mu pravidla nedávají.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/hologram_terms holograms_past_budget</name>
  <message>
   <source>Holograms played round {round} past their budget.</source>
   <translation>Hologramy hrály kolo {round}, ačkoli už vyčerpaly rozpočet.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/hologram_terms holograms_unallowed</name>
  <message>
   <source>Holograms played round {round} against the rules.</source>
   <translation>Kolo {round} hrály hologramy, ačkoli to pravidla nedovolují.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/intake broken_chain</name>
  <message>
   <source>It does not follow from the entry before it.</source>
   <translation>Nenavazuje na předchozí záznam.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/intake event_rejected</name>
  <message>
   <source>The bank rejects entry {seq} of this station's journal. {why}</source>
   <translation>Banka odmítá záznam {seq} z deníku tohoto stanoviště. {why}</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/offline_seats seated_as_another</name>
  <message>
   <source>A table without the bank showed this guest's badge under the name of its earlier holder. The seat's credits are booked to this guest.</source>
   <translation>Stůl bez spojení s bankou ukázal visačku tohoto hosta pod jménem jejího dřívějšího držitele. Kredity z toho místa jsou připsány tomuto hostovi.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/offline_seats seated_with_replaced</name>
  <message>
   <source>A table without the bank seated a badge of this guest's that has been replaced. What that seat sends home goes to this guest. Ask whether it was they who played.</source>
   <translation>Stůl bez spojení s bankou usadil hráče s visačkou tohoto hosta, která už byla nahrazena. Co z toho místa přijde do peněženky, dostane tento host. Zeptejte se, jestli hrál on.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/round_effects coupon_spent</name>
  <message>
   <source>Round {round} was voided after its coupon had been redeemed.</source>
   <translation>Kolo {round} bylo stornováno až po uplatnění kupónu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/round_effects paid_twice</name>
  <message>
   <source>Round {round} paid a figure that the guest had already won ({credits}).</source>
   <translation>V kole {round} byla vyplacena figura, kterou už měl host odškrtnutou ({credits}).</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/round_effects past_limit</name>
  <message>
   <source>Round {round} was paid by a table that had not heard of a win elsewhere. {why}</source>
   <translation>Kolo {round} vyplatil stůl, který nevěděl o výhře jinde. {why}</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/round_effects strange_rules</name>
  <message>
   <source>Round {round} was played under rules that the bank does not know.</source>
   <translation>Kolo {round} se hrálo podle pravidel, která banka nezná.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings no_wallet</name>
  <message>
   <source>A seat sent {credits} home, and the bank does not know its guest.</source>
   <translation>Od stolu se vrátily kredity ({credits}) hosta, kterého banka nezná.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings not_checked_in</name>
  <message>
   <source>The guest has not checked in at the cashier yet.</source>
   <translation>Host se ještě nepřihlásil. Pošlete ho k pokladně.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings recovery_owed</name>
  <message>
   <source>A recovered seat was paid as {paid}, and really held {held}. The other {credits} are taken back from the guest's wallet or seat.</source>
   <translation>Za místo u ztraceného stolu bylo vyplaceno {paid}, ve skutečnosti na něm bylo {held}. Rozdíl {credits} se hostovi strhne z peněženky nebo u stolu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings recovery_paid</name>
  <message>
   <source>A recovered seat was paid as {paid}, and really held {held}. The guest's wallet got the other {credits}.</source>
   <translation>Za místo u ztraceného stolu bylo vyplaceno {paid}, ve skutečnosti na něm bylo {held}. Rozdíl {credits} dostal host do peněženky.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings seated_elsewhere</name>
  <message>
   <source>The guest's credits ({credits}) are still at {station}. Scan again in a moment.</source>
   <translation>Kredity hosta ({credits}) jsou ještě na stanovišti {station}. Za chvíli načtěte visačku znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings seated_in_round</name>
  <message>
   <source>The guest is in a round at {station}.</source>
   <translation>Host má rozehrané kolo na stanovišti {station}.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings seated_out_of_reach</name>
  <message>
   <source>The guest's credits ({credits}) are at {station}, which cannot be reached.</source>
   <translation>Kredity hosta ({credits}) jsou na stanovišti {station}, se kterým není spojení.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings sitting_over</name>
  <message>
   <source>This sitting is over. Scan the badge again.</source>
   <translation>Toto usazení už neplatí. Načtěte visačku znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/sittings wrong_ending</name>
  <message>
   <source>The badge does not end with these characters.</source>
   <translation>Těmito znaky visačka nekončí.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/stations no_such_station</name>
  <message>
   <source>The bank does not know this station.</source>
   <translation>Banka toto stanoviště nezná.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/stations own_station</name>
  <message>
   <source>This station cannot be disconnected from here.</source>
   <translation>Toto stanoviště odsud nelze odpojit.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/tables/validation not_genuine</name>
  <message>
   <source>It does not agree with the bank's books.</source>
   <translation>Nesouhlasí se záznamy banky.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/transaction catching_up</name>
  <message>
   <source>The bank was restored, and waits for the tables to catch up. The cashier can waive the wait.</source>
   <translation>Banka byla obnovena ze zálohy a čeká na záznamy od stolů. Pokladna může čekání ukončit.</translation>
  </message>
 </context>
 <context>
  <name>floor/bank/transaction takes_no_names</name>
  <message>
   <source>The names are erased, so no name or ticket is stored.</source>
   <translation>Jména jsou vymazána, a tak se už žádné jméno ani vstupenka neukládá.</translation>
  </message>
 </context>
 <context>
  <name>floor/facts unreadable_event</name>
  <message>
   <source>The entry cannot be read: {detail}</source>
   <translation>Záznam nelze přečíst: {detail}</translation>
  </message>
 </context>
 <context>
  <name>floor/facts wrong_payout</name>
  <message>
   <source>Round {round} did not pay by the rules.</source>
   <translation>Kolo {round} nebylo vyplaceno podle pravidel.</translation>
  </message>
 </context>
 <context>
  <name>floor/files backup_over_evening</name>
  <message>
   <source>That file is the evening itself. Choose another.</source>
   <translation>V tomto souboru je uložen samotný večer. Zvolte jiný.</translation>
  </message>
 </context>
 <context>
  <name>floor/folder folder_in_use</name>
  <message>
   <source>Another Risa program is using {path}.</source>
   <translation>Složku {path} používá jiný spuštěný program Risa.</translation>
  </message>
 </context>
 <context>
  <name>floor/folder no_evening</name>
  <message>
   <source>There is no evening in {path}.</source>
   <translation>Ve složce {path} žádný večer není.</translation>
  </message>
 </context>
 <context>
  <name>floor/guard bad_pin</name>
  <message>
   <source>A PIN has 4 to 12 digits.</source>
   <translation>PIN má 4 až 12 číslic.</translation>
  </message>
 </context>
 <context>
  <name>floor/guard pin_needed</name>
  <message>
   <source>This needs the organiser's PIN.</source>
   <translation>K tomu je potřeba PIN pořadatele.</translation>
  </message>
 </context>
 <context>
  <name>floor/guard pin_wait</name>
  <message>
   <source>Too many wrong PINs. Wait {wait} s.</source>
   <translation>Příliš mnoho chybných pokusů. Počkejte {wait} s.</translation>
  </message>
 </context>
 <context>
  <name>floor/guard pin_wrong</name>
  <message>
   <source>That is not the PIN.</source>
   <translation>PIN není správný.</translation>
  </message>
 </context>
 <context>
  <name>floor/limits above_house</name>
  <message>
   <source>The house allows {most} at most.</source>
   <translation>Pravidla kasina dovolují nejvýše {most}.</translation>
  </message>
 </context>
 <context>
  <name>floor/limits below_house</name>
  <message>
   <source>The house's least stake is {least}.</source>
   <translation>Nejnižší sázka podle pravidel kasina je {least}.</translation>
  </message>
 </context>
 <context>
  <name>floor/limits no_such_choice</name>
  <message>
   <source>Only the house rules can change this.</source>
   <translation>To lze změnit jen v pravidlech kasina.</translation>
  </message>
 </context>
 <context>
  <name>floor/limits no_such_limit</name>
  <message>
   <source>This game has no such limit.</source>
   <translation>Tato hra takový limit nemá.</translation>
  </message>
 </context>
 <context>
  <name>floor/moments</name>
  <message>
   <source>Come and play</source>
   <translation>Pojďte si zahrát</translation>
  </message>
  <message>
   <source>Croupier</source>
   <translation>Krupiér</translation>
  </message>
  <message>
   <source>Looking for a fourth</source>
   <translation>Hledáme čtvrtého</translation>
  </message>
  <message>
   <source>Looking for an opponent</source>
   <translation>Hledáme soupeře</translation>
  </message>
  <message numerus="yes">
   <source>Looking for {n} more players</source>
   <translation>
    <numerusform>Hledáme ještě {n} hráče</numerusform>
    <numerusform>Hledáme ještě {n} hráče</numerusform>
    <numerusform>Hledáme ještě {n} hráčů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>floor/names</name>
  <message>
   <source>A mystery guest</source>
   <translation>Tajemný host</translation>
  </message>
  <message>
   <source>Cashier</source>
   <translation>Pokladna</translation>
  </message>
  <message>
   <source>Table</source>
   <comment>station</comment>
   <translation>Stůl</translation>
  </message>
 </context>
 <context>
  <name>floor/names needs_reason</name>
  <message>
   <source>Give a reason.</source>
   <translation>Uveďte důvod.</translation>
  </message>
 </context>
 <context>
  <name>floor/names text_too_long</name>
  <message>
   <source>The text may have {most} characters at most.</source>
   <translation>Text smí mít nejvýše {most} znaků.</translation>
  </message>
 </context>
 <context>
  <name>floor/occasion bad_date</name>
  <message>
   <source>Write the date like 31. 12. 2026 or 2026-12-31.</source>
   <translation>Datum napište jako 31. 12. 2026 nebo 2026-12-31.</translation>
  </message>
 </context>
 <context>
  <name>floor/occasion bad_logo</name>
  <message>
   <source>The bank keeps a logo as a PNG of at most {width}×{height} points and {kb} kB.</source>
   <translation>Banka ukládá logo jako PNG o nejvýš {width}×{height} bodech a {kb} kB.</translation>
  </message>
 </context>
 <context>
  <name>floor/past already_voided</name>
  <message>
   <source>Round {round} has been voided already.</source>
   <translation>Kolo {round} už bylo stornováno.</translation>
  </message>
 </context>
 <context>
  <name>floor/past no_such_round</name>
  <message>
   <source>There is no round {round}.</source>
   <translation>Kolo {round} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>floor/rank stale_bank</name>
  <message>
   <source>This bank has been replaced by a newer one, and books nothing any more.</source>
   <translation>Tuto banku nahradila novější. Už nic nezapisuje.</translation>
  </message>
 </context>
 <context>
  <name>floor/stages evening_closed</name>
  <message>
   <source>The evening is closed.</source>
   <translation>Večer je uzavřen.</translation>
  </message>
 </context>
 <context>
  <name>floor/stages no_more_chips</name>
  <message>
   <source>The evening is closing. Chips are only taken in now.</source>
   <translation>Večer končí. Žetony se už jen přijímají.</translation>
  </message>
 </context>
 <context>
  <name>floor/stages no_more_packs</name>
  <message>
   <source>Play is over, so nobody gets a pack any more.</source>
   <translation>Hra skončila, balíček už nikdo nedostane.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/bank_copy no_copy</name>
  <message>
   <source>This laptop has no copy of the bank.</source>
   <translation>Tento notebook nemá kopii banky.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/handover journal_too_new</name>
  <message>
   <source>The file is from a newer version of the program.</source>
   <translation>Soubor je z novější verze programu.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/handover never_connected</name>
  <message>
   <source>This table has never reached a bank.</source>
   <translation>Tento stůl se ještě nikdy nespojil s bankou.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/opening bank_missing</name>
  <message>
   <source>{name} is missing. Put it back, or restore a backup.</source>
   <translation>Chybí soubor {name}. Vraťte ho na místo, nebo obnovte zálohu.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/opening joined_elsewhere</name>
  <message>
   <source>This folder has joined a bank. Do this at the bank.</source>
   <translation>Tato složka je připojena k bance. Udělejte to přímo v bance.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/orders no_answer</name>
  <message>
   <source>The bank has not answered yet. Do not enter it again: this desk finds out whether it is booked, and tells you.</source>
   <translation>Banka zatím neodpověděla. Nezadávejte to znovu: pokladna sama zjistí, zda je to zaúčtováno, a dá vám vědět.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/orders unreadable_order</name>
  <message>
   <source>This version of the program cannot read it.</source>
   <translation>Tato verze programu to nedokáže přečíst.</translation>
  </message>
 </context>
 <context>
  <name>floor/station/takeover not_a_cashier</name>
  <message>
   <source>Only a further cashier holds a copy of the bank.</source>
   <translation>Kopii banky má jen další pokladna.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/barring chip_seat_barred</name>
  <message>
   <source>The cashier has ended this badge, so the seat stakes no more. The player bought in with chips: let them leave with chips.</source>
   <translation>Pokladna tuto visačku zneplatnila, a tak z tohoto místa nejde sázet. Hráč přišel se žetony, proto mu při odchodu vyplaťte žetony.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/barring seat_barred</name>
  <message>
   <source>The cashier has replaced this badge, so the seat stakes no more. Its guest sits down again with the new badge.</source>
   <translation>Pokladna tuto visačku nahradila, a tak z tohoto místa nejde sázet. Usaďte hosta znovu s novou visačkou.</translation>
  </message>
  <message>
   <source>The cashier has undone a badge of this guest's, so the seat stakes no more. Scan the player's badge again.</source>
   <translation>Pokladna zrušila vydání visačky tohoto hosta, a tak z tohoto místa nejde sázet. Načtěte visačku hráče znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/holograms holograms_spent</name>
  <message>
   <source>This table's holograms have lost their budget of {budget}, and bet no more tonight.</source>
   <translation>Hologramy u tohoto stolu prohrály svůj rozpočet ({budget}) a dnes už nesázejí.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/holograms no_free_seat</name>
  <message>
   <source>Every seat is taken.</source>
   <translation>Všechna místa jsou obsazená.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/holograms no_holograms_here</name>
  <message>
   <source>Holograms do not play this game.</source>
   <translation>Tuto hru hologramy nehrají.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/mending</name>
  <message>
   <source>The last move was taken back.</source>
   <translation>Poslední tah byl vzat zpět.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/mending card_in_round</name>
  <message>
   <source>This changes the card of a guest who is playing. Finish that round, or take its stake back, first.</source>
   <translation>Tím se změní herní karta hosta, který právě hraje. Nejdřív to kolo dohrajte, nebo vraťte sázku.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/mending not_correctable</name>
  <message>
   <source>A result drawn on screen can only be voided.</source>
   <translation>Výsledek vylosovaný na obrazovce lze jen stornovat.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/mending round_has_dispersed</name>
  <message>
   <source>A player has left, or taken their winnings away. The round can only be voided.</source>
   <translation>Některý hráč odešel nebo si výhru odnesl. Kolo už lze jen stornovat.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/mending winner_in_round</name>
  <message>
   <source>A player who has to give credits back is in a hand. Finish the hand first.</source>
   <translation>Hráč, který má vracet kredity, právě hraje. Nejdřív partii dohrajte.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing cannot_take_back</name>
  <message>
   <source>There is no entry to take back.</source>
   <translation>Není co vzít zpět.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing credits_gone</name>
  <message>
   <source>The player has since taken {credits} from the seat. They have to buy in again first.</source>
   <translation>Z hráčova místa mezitím ubylo {credits}. Nejdřív je nutné kredity znovu vložit.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing later_entry_clashes</name>
  <message>
   <source>A later entry does not fit that change. Take it back first.</source>
   <translation>Pozdější zápis k této změně nesedí. Nejdřív ho vezměte zpět.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing player_gone</name>
  <message>
   <source>That would put a player who has left back in the round.</source>
   <translation>Tím by se do kola vrátil hráč, který už odešel.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing round_going_on</name>
  <message>
   <source>A round is going on. Finish it first.</source>
   <translation>Kolo je rozehrané. Nejdřív ho dohrajte.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/playing stale</name>
  <message>
   <source>The table has just changed. Look again.</source>
   <translation>Stav stolu se právě změnil. Podívejte se znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/seating in_round</name>
  <message>
   <source>The player is in a round. Finish it first.</source>
   <translation>Hráč má rozehrané kolo. Nejdřív ho dohrajte.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/seating no_wallet</name>
  <message>
   <source>This player has no wallet, and leaves with chips.</source>
   <translation>Tento hráč nemá peněženku, odchází se žetony.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/seating not_enough_credits</name>
  <message>
   <source>The player has only {credits}.</source>
   <translation>Hráč má jen {credits}.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/state not_seated</name>
  <message>
   <source>The player has left the table.</source>
   <translation>Hráč už od stolu odešel.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/state restored_table</name>
  <message>
   <source>This is a copy of another laptop's folder, and must not play in its place. Pair it as a new table, under Station, Hall network.</source>
   <translation>Toto je kopie složky z jiného notebooku a nesmí hrát místo něj. Spárujte ji jako nový stůl: Stanoviště, Síť v sále.</translation>
  </message>
  <message>
   <source>This table comes from a backup, so its seats may be out of date. Pair it again.</source>
   <translation>Tento stůl pochází ze zálohy, takže jeho místa už nemusí platit. Spárujte ho znovu.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/views correction_open</name>
  <message>
   <source>A result is being corrected. Finish or cancel that first.</source>
   <translation>Probíhá oprava výsledku. Nejdřív ji dokončete, nebo zrušte.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/views play_over</name>
  <message>
   <source>The last round has been played. The evening is closing.</source>
   <translation>Poslední kolo je dohráno. Večer končí.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/views seat_too_rich</name>
  <message>
   <source>That would take a seat past {most} credits, the most that it can hold. Void the round, or seat the player again with fewer credits.</source>
   <translation>Hráč by měl u stolu víc než {most} kreditů, a víc mít nesmí. Stornujte kolo, nebo hráče posaďte znovu s menší částkou.</translation>
  </message>
 </context>
 <context>
  <name>floor/table/views sitting_out</name>
  <message>
   <source>The guest sits out. Scan their badge to bring them back.</source>
   <translation>Host má pauzu. Do hry ho vrátíte načtením visačky.</translation>
  </message>
 </context>
 <context>
  <name>floor/table_view</name>
  <message>
   <source>Seat {n}</source>
   <translation>Místo {n}</translation>
  </message>
 </context>
 <context>
  <name>laptop/clerk</name>
  <message>
   <source>A close name</source>
   <translation>Podobné jméno</translation>
  </message>
  <message>
   <source>A namesake</source>
   <translation>Shoda jmen</translation>
  </message>
  <message>
   <source>A spare badge</source>
   <translation>Náhradní visačka</translation>
  </message>
  <message>
   <source>Another person</source>
   <translation>Někdo jiný</translation>
  </message>
  <message>
   <source>Another person would be a new guest, with a pack of their own.</source>
   <translation>Pokud je to někdo jiný, zapíše se jako nový host a dostane vlastní balíček.</translation>
  </message>
  <message>
   <source>Another person would be registered as “{name}”.</source>
   <translation>Někdo jiný by byl zapsán jako „{name}“.</translation>
  </message>
  <message>
   <source>Check in</source>
   <translation>Přihlásit</translation>
  </message>
  <message>
   <source>Is the spare for this guest from the list?</source>
   <translation>Je náhradní visačka pro tohoto hosta ze seznamu?</translation>
  </message>
  <message>
   <source>Is the spare for {name}, or for the next person?</source>
   <translation>Dostane náhradní visačku {name}, nebo další v řadě?</translation>
  </message>
  <message>
   <source>New guest</source>
   <translation>Nový host</translation>
  </message>
  <message>
   <source>Nobody is called “{name}”. Did you mean somebody who is here?</source>
   <translation>Nikdo se nejmenuje „{name}“. Nejde o někoho, kdo už tu je?</translation>
  </message>
  <message>
   <source>Not on the list</source>
   <translation>Není na seznamu</translation>
  </message>
  <message>
   <source>Or is it this guest's?</source>
   <translation>Nebo patří tomuto hostovi?</translation>
  </message>
  <message>
   <source>Register</source>
   <translation>Zapsat</translation>
  </message>
  <message>
   <source>Replace badge</source>
   <translation>Vyměnit visačku</translation>
  </message>
  <message>
   <source>Several guests are called that. Which of them is at the desk?</source>
   <translation>Tak se jmenuje víc hostů. Který z nich stojí u pokladny?</translation>
  </message>
  <message>
   <source>There are more. Press Esc, and choose with ↑ and ↓.</source>
   <translation>Je jich ještě víc. Stiskněte Esc a vyberte šipkami ↑ a ↓.</translation>
  </message>
  <message>
   <source>This guest has checked in already. Whose is the spare? If it replaces their badge, the old one and their ticket stop working.</source>
   <translation>Tento host už je přihlášen. Pro koho je náhradní visačka? Pokud nahradí tu jeho, stará visačka i vstupenka přestanou platit.</translation>
  </message>
  <message>
   <source>This guest's</source>
   <translation>Tento host</translation>
  </message>
  <message>
   <source>This name is here already. Is the new guest somebody else?</source>
   <translation>Toto jméno už je zapsáno. Je nový host někdo jiný?</translation>
  </message>
 </context>
 <context>
  <name>laptop/clerk booked_unseen</name>
  <message>
   <source>It is booked. {reason}</source>
   <translation>Je to zaúčtováno. {reason}</translation>
  </message>
  <message>
   <source>It is booked: hand the pack over in chips. {reason}</source>
   <translation>Je to zaúčtováno: vydejte balíček v žetonech. {reason}</translation>
  </message>
 </context>
 <context>
  <name>laptop/guests_laptop</name>
  <message>
   <source>It is {name}'s turn, so let them show their badge.</source>
   <translation>Na řadě je {name}. Nejdřív musí ukázat visačku.</translation>
  </message>
  <message>
   <source>The next guest shows their badge first.</source>
   <translation>Další host nejdřív ukáže svou visačku.</translation>
  </message>
  <message>
   <source>To change your stake, show your badge again.</source>
   <translation>Chcete-li sázku změnit, ukažte visačku znovu.</translation>
  </message>
  <message>
   <source>{name}, show your badge</source>
   <translation>{name}: ukažte visačku</translation>
  </message>
 </context>
 <context>
  <name>laptop/guests_laptop bank_away_seats</name>
  <message>
   <source>This table cannot reach the bank just now, so nobody new can sit down. All credits are safe, and those who are seated play on.</source>
   <translation>Stůl se teď nemůže spojit s bankou, a tak si nikdo nový nesedne. Všechny kredity jsou v bezpečí a kdo sedí, hraje dál.</translation>
  </message>
 </context>
 <context>
  <name>laptop/guests_laptop needs_staff</name>
  <message>
   <source>This table needs a member of staff, and has called one.</source>
   <translation>Tento stůl potřebuje obsluhu a už si ji zavolal.</translation>
  </message>
 </context>
 <context>
  <name>laptop/guests_laptop night_over</name>
  <message>
   <source>Play is over for tonight. Thank you for playing!</source>
   <translation>Pro dnešek je dohráno. Děkujeme za hru!</translation>
  </message>
 </context>
 <context>
  <name>laptop/guests_laptop scan_first</name>
  <message>
   <source>Show your badge first.</source>
   <translation>Nejdřív ukažte visačku.</translation>
  </message>
 </context>
 <context>
  <name>laptop/lock game_in_use</name>
  <message>
   <source>Guests still sit at that game. Let them leave first.</source>
   <translation>U této hry ještě sedí hosté. Nechte je nejdřív odejít.</translation>
  </message>
 </context>
 <context>
  <name>laptop/lock no_games</name>
  <message>
   <source>Choose at least one game.</source>
   <translation>Vyberte alespoň jednu hru.</translation>
  </message>
 </context>
 <context>
  <name>laptop/offline_door bank_away</name>
  <message>
   <source>The bank cannot be reached, so a new guest needs a spare badge. Scan one.</source>
   <translation>Banka není dostupná, nový host proto potřebuje náhradní visačku. Načtěte ji.</translation>
  </message>
  <message>
   <source>The bank cannot be reached. Until then this desk only checks guests in.</source>
   <translation>Banka není dostupná. Tato pokladna zatím jen přihlašuje hosty.</translation>
  </message>
 </context>
 <context>
  <name>laptop/offline_door not_in_copy</name>
  <message>
   <source>This code is not in this desk's copy of the guest list. Find the guest by name, or give them a spare badge.</source>
   <translation>Tento kód ve zdejší kopii seznamu není. Najděte hosta podle jména, nebo mu dejte náhradní visačku.</translation>
  </message>
 </context>
 <context>
  <name>laptop/reach</name>
  <message>
   <source>If one has tried, check that it is on this Wi-Fi, and this laptop's firewall.</source>
   <translation>Pokud to už některý zkoušel, ověřte, že je na stejné Wi-Fi, a zkontrolujte firewall tohoto notebooku.</translation>
  </message>
  <message>
   <source>If one has tried, have an administrator run the installer again and tick “Allow it in the firewall”, or use another laptop.</source>
   <translation>Pokud to už některý zkoušel, ať správce znovu spustí instalaci a zaškrtne „Povolit ve firewallu“, nebo použijte jiný notebook.</translation>
  </message>
  <message>
   <source>No other laptop has reached the bank yet.</source>
   <translation>K bance se zatím žádný další notebook nepřipojil.</translation>
  </message>
  <message>
   <source>No phone has reached this laptop yet.</source>
   <translation>K tomuto notebooku se zatím žádný telefon nepřipojil.</translation>
  </message>
  <message>
   <source>The bank has stopped listening. Restart the program: nothing is lost.</source>
   <translation>Banka přestala přijímat spojení. Restartujte program, o nic nepřijdete.</translation>
  </message>
  <message>
   <source>The phones' page has stopped listening. Restart the program: nothing is lost.</source>
   <translation>Stránka pro telefony přestala přijímat spojení. Restartujte program, o nic nepřijdete.</translation>
  </message>
  <message>
   <source>The printed cards for phones lead to {printed}, but the bank is now at {home}. Print them again.</source>
   <translation>Vytištěné karty pro telefony vedou na {printed}, ale banka je teď na {home}. Vytiskněte je znovu.</translation>
  </message>
 </context>
 <context>
  <name>laptop/safety</name>
  <message>
   <source>Later rounds on the bank's own laptop are lost. Void a round that is still open here.</source>
   <translation>Pozdější kola z notebooku banky jsou ztracena. Kolo, které tu zůstalo rozehrané, stornujte.</translation>
  </message>
  <message>
   <source>Later rounds on the old bank's own laptop are lost.</source>
   <translation>Pozdější kola z notebooku staré banky jsou ztracena.</translation>
  </message>
  <message>
   <source>Tables resend their rounds. Redo what cashiers booked later, unless the guest's history has it: check-ins, packs, coupons, chips, new badges, rules and prizes.</source>
   <translation>Stoly svá kola pošlou znovu. Co pokladny zapsaly později a není v historii hosta, zadejte znovu: přihlášení u vstupu, balíčky, kupóny, žetony, nové visačky, pravidla a ceny.</translation>
  </message>
  <message>
   <source>The bank comes from an older copy, and may lack the latest bookings.</source>
   <translation>Banka pochází ze starší kopie a mohou jí chybět poslední zápisy.</translation>
  </message>
  <message>
   <source>The bank has everything up to {time}.</source>
   <translation>Banka má všechno do {time}.</translation>
  </message>
  <message>
   <source>The bank has its own bookings up to {time}, and lacks those of another bank on the stick.</source>
   <translation>Banka má své zápisy do {time}. Zápisy jiné banky z téhož USB disku jí chybějí.</translation>
  </message>
  <message>
   <source>This folder was copied from another bank.</source>
   <translation>Tato složka je zkopírovaná z jiné banky.</translation>
  </message>
  <message>
   <source>This is the bank again. It lacks what was booked at the other bank meanwhile.</source>
   <translation>Tento notebook je znovu bankou. Chybí mu, co se mezitím zapsalo v té druhé.</translation>
  </message>
 </context>
 <context>
  <name>laptop/self_service chips_at_table</name>
  <message>
   <source>A player here has to be paid in chips. Let them leave first.</source>
   <translation>Jeden z hráčů musí dostat výplatu v žetonech. Nechte ho nejdřív odejít.</translation>
  </message>
 </context>
 <context>
  <name>laptop/self_service guests_elsewhere</name>
  <message>
   <source>Guests sit at another game here. Let them leave first.</source>
   <translation>Hosté tu sedí u jiné hry. Nechte je nejdřív odejít.</translation>
  </message>
 </context>
 <context>
  <name>laptop/self_service needs_croupier</name>
  <message>
   <source>This game cannot be played without a croupier.</source>
   <translation>Tato hra se bez krupiéra hrát nedá.</translation>
  </message>
 </context>
 <context>
  <name>laptop/self_service needs_pin</name>
  <message>
   <source>Set the organiser's PIN first. It keeps guests off the staff's pages.</source>
   <translation>Nejdřív nastavte PIN pořadatele. Bez něj by se hosté dostali na stránky obsluhy.</translation>
  </message>
 </context>
 <context>
  <name>laptop/typed_line</name>
  <message>
   <source>Those keys came as fast as a scan, and were taken for one. Type them more slowly.</source>
   <translation>Psali jste rychle jako čtečka, a tak to program považoval za načtený kód. Napište to pomaleji.</translation>
  </message>
 </context>
 <context>
  <name>network/address bad_address</name>
  <message>
   <source>“{address}” is not an address. One looks like 192.168.1.20:4747.</source>
   <translation>„{address}“ není adresa. Ta vypadá třeba takto: 192.168.1.20:4747.</translation>
  </message>
 </context>
 <context>
  <name>network/client no_local_network</name>
  <message>
   <source>This Mac has no route to {address}. Allow the program in System Settings, under Privacy &amp; Security, Local Network. If it is allowed, check the Wi-Fi and the bank's laptop.</source>
   <translation>Tento Mac se nedostane na adresu {address}. Povolte program v Nastavení systému, v části Soukromí a zabezpečení, Místní síť. Pokud povolený je, zkontrolujte Wi-Fi a notebook s bankou.</translation>
  </message>
 </context>
 <context>
  <name>network/client nobody_there</name>
  <message>
   <source>No bank answers at {address}. Check the address, the Wi-Fi and the bank's firewall.</source>
   <translation>Na adrese {address} žádná banka neodpovídá. Zkontrolujte adresu, Wi-Fi a firewall banky.</translation>
  </message>
 </context>
 <context>
  <name>network/client other_bank</name>
  <message>
   <source>The bank at {address} holds another evening than this laptop.</source>
   <translation>Banka na adrese {address} vede jiný večer než tento notebook.</translation>
  </message>
 </context>
 <context>
  <name>network/credentials bad_credential</name>
  <message>
   <source>The bank does not know this station. Pair it again.</source>
   <translation>Banka toto stanoviště nezná. Spárujte ho znovu.</translation>
  </message>
 </context>
 <context>
  <name>network/joining code_of_other_bank</name>
  <message>
   <source>The code does not fit the bank at {address}. Check it for a typing error.</source>
   <translation>Kód nepatří k bance na adrese {address}. Zkontrolujte, zda v něm není překlep.</translation>
  </message>
 </context>
 <context>
  <name>network/joining no_bank_found</name>
  <message>
   <source>No bank was found. Type the address from the cashier's screen.</source>
   <translation>Banku se nepodařilo najít. Opište adresu z obrazovky pokladny.</translation>
  </message>
 </context>
 <context>
  <name>network/joining no_welcome</name>
  <message>
   <source>The bank did not answer. Try again with the same code.</source>
   <translation>Banka neodpověděla. Zkuste to znovu se stejným kódem.</translation>
  </message>
 </context>
 <context>
  <name>network/listener cannot_listen</name>
  <message>
   <source>This computer cannot listen at {address} ({detail}).</source>
   <translation>Tento notebook nemůže naslouchat na adrese {address} ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>network/listener port_in_use</name>
  <message>
   <source>Port {port} is in use. Close the program that has it, or choose another port.</source>
   <translation>Port {port} je obsazený. Zavřete program, který ho používá, nebo zvolte jiný port.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing bad_count</name>
  <message>
   <source>Give a number from 1 to {most}.</source>
   <translation>Zadejte číslo od 1 do {most}.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing code_expired</name>
  <message>
   <source>This code has expired. Ask the cashier for a new one.</source>
   <translation>Platnost kódu vypršela. Požádejte pokladnu o nový.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing code_used</name>
  <message>
   <source>This code has been used. Ask the cashier for a new one.</source>
   <translation>Tento kód už byl použit. Požádejte pokladnu o nový.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing too_many_codes</name>
  <message>
   <source>Too many wrong codes. Wait {wait} s.</source>
   <translation>Příliš mnoho chybných kódů. Počkejte {wait} s.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing wrong_code</name>
  <message>
   <source>The bank did not issue this code. Ask for a new one.</source>
   <translation>Tento kód banka nevydala. Požádejte o nový.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing_code bad_pairing_code</name>
  <message>
   <source>A pairing code has {length} letters and digits. Check it for a typing error.</source>
   <translation>Párovací kód má {length} písmen a číslic. Zkontrolujte, zda v něm není překlep.</translation>
  </message>
 </context>
 <context>
  <name>network/pairing_slip no_codes_in_file</name>
  <message>
   <source>{path} holds no pairing codes.</source>
   <translation>V souboru {path} nejsou žádné párovací kódy.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/changed_rounds</name>
  <message>
   <source>A result was corrected, so you get {n} more.</source>
   <translation>Výsledek byl opraven, proto dostáváte navíc {n}.</translation>
  </message>
  <message>
   <source>A result was corrected, so {n} of your credits were taken back.</source>
   <translation>Výsledek byl opraven, proto se vám odečítá {n}.</translation>
  </message>
  <message>
   <source>A round was voided, so you have your {n} back.</source>
   <translation>Kolo bylo stornováno, proto dostáváte zpět {n}.</translation>
  </message>
  <message>
   <source>A round was voided, so your win of {n} was taken back.</source>
   <translation>Kolo bylo stornováno, proto se vám odečítá výhra {n}.</translation>
  </message>
  <message>
   <source>A round was voided. Your credits are as they were.</source>
   <translation>Kolo bylo stornováno. Vaše kredity zůstávají beze změny.</translation>
  </message>
  <message>
   <source>An earlier round was changed, so {n} of your credits were taken back.</source>
   <translation>Dřívější kolo se změnilo, proto se vám odečítá {n}.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/farewell</name>
  <message>
   <source>The croupier hands you your credits ({n}) as chips.</source>
   <translation>Vaše kredity ({n}) vám krupiér vydá v žetonech.</translation>
  </message>
  <message>
   <source>The croupier has declined</source>
   <translation>Krupiér vás neusadil</translation>
  </message>
  <message>
   <source>You had no credits left at this table.</source>
   <translation>U tohoto stolu vám žádné kredity nezbyly.</translation>
  </message>
  <message>
   <source>You have left</source>
   <translation>Už u stolu nesedíte</translation>
  </message>
  <message>
   <source>Your credits ({n}) are on their way to your wallet.</source>
   <translation>Vaše kredity ({n}) jsou na cestě do peněženky.</translation>
  </message>
  <message>
   <source>Your credits ({n}) have gone back to your wallet.</source>
   <translation>Vaše kredity ({n}) se vrátily do peněženky.</translation>
  </message>
  <message>
   <source>Your credits ({n}) wait safely at this table. They go to your wallet as soon as it can reach the bank.</source>
   <translation>Vaše kredity ({n}) bezpečně čekají u tohoto stolu. Do peněženky se vrátí, jakmile se stůl spojí s bankou.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/attractions</name>
  <message>
   <source>All outcomes</source>
   <translation>Všechny výsledky</translation>
  </message>
  <message>
   <source>The wheel is turning</source>
   <translation>Kolo se točí</translation>
  </message>
  <message>
   <source>You are in</source>
   <translation>Jste ve hře</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/attractions no_attractions</name>
  <message>
   <source>Tonight's rules have no attractions.</source>
   <translation>Dnešní pravidla žádné atrakce nemají.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/blackjack</name>
  <message>
   <source>Double</source>
   <comment>blackjack</comment>
   <translation>Zdvojit</translation>
  </message>
  <message>
   <source>Hit</source>
   <comment>card</comment>
   <translation>Kartu</translation>
  </message>
  <message>
   <source>Stand</source>
   <translation>Stát</translation>
  </message>
  <message>
   <source>You have {n}, which is over 21.</source>
   <translation>Máte {n}, to je přes 21.</translation>
  </message>
  <message>
   <source>Your {mine} loses to the croupier's {theirs}.</source>
   <translation>Máte {mine}, krupiér má {theirs}.</translation>
  </message>
  <message>
   <source>all in</source>
   <translation>all in</translation>
  </message>
  <message>
   <source>costs {n}</source>
   <translation>stojí {n}</translation>
  </message>
  <message>
   <source>stake {n}</source>
   <translation>sázka {n}</translation>
  </message>
  <message>
   <source>stood for you</source>
   <translation>za vás zůstal stát</translation>
  </message>
  <message>
   <source>took a card for you</source>
   <translation>za vás vzal kartu</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/darts</name>
  <message>
   <source>No coupon this time</source>
   <translation>Tentokrát bez kupónu</translation>
  </message>
  <message>
   <source>Throw your darts!</source>
   <translation>Házejte!</translation>
  </message>
  <message>
   <source>You may try again.</source>
   <translation>Můžete to zkusit znovu.</translation>
  </message>
  <message>
   <source>You win a coupon</source>
   <translation>Vyhráváte kupón</translation>
  </message>
  <message>
   <source>{total} of {target} points</source>
   <translation>Body: {total}, cíl {target}</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/dice</name>
  <message>
   <source>Choose a figure.</source>
   <translation>Vyberte figuru.</translation>
  </message>
  <message>
   <source>Give up</source>
   <translation>Vzdát</translation>
  </message>
  <message>
   <source>My card</source>
   <translation>Moje karta</translation>
  </message>
  <message>
   <source>Play at the table</source>
   <translation>Hraje se u stolu</translation>
  </message>
  <message>
   <source>Stop now, and lose your stake of {n}?</source>
   <translation>Skončit a přijít o sázku {n}?</translation>
  </message>
  <message>
   <source>Tap the dice that you want to hold.</source>
   <translation>Klepněte na kostky, které si chcete nechat.</translation>
  </message>
  <message numerus="yes">
   <source>Throw {n} dice</source>
   <translation>
    <numerusform>Hodit {n} kostkou</numerusform>
    <numerusform>Hodit {n} kostkami</numerusform>
    <numerusform>Hodit {n} kostkami</numerusform>
   </translation>
  </message>
  <message>
   <source>a rolling die</source>
   <translation>kutálející se kostka</translation>
  </message>
  <message>
   <source>gave up for you</source>
   <translation>to za vás vzdal</translation>
  </message>
  <message>
   <source>is next</source>
   <translation>hází potom</translation>
  </message>
  <message>
   <source>jackpot {n}</source>
   <translation>jackpot {n}</translation>
  </message>
  <message>
   <source>returns {n}</source>
   <translation>vrátí {n}</translation>
  </message>
  <message>
   <source>threw for you</source>
   <translation>za vás hodil</translation>
  </message>
  <message>
   <source>took {figure} for you</source>
   <translation>za vás vzal figuru {figure}</translation>
  </message>
  <message>
   <source>you are next</source>
   <translation>potom házíte vy</translation>
  </message>
  <message numerus="yes">
   <source>{n} throws left</source>
   <translation>
    <numerusform>Zbývá {n} hod</numerusform>
    <numerusform>Zbývají {n} hody</numerusform>
    <numerusform>Zbývá {n} hodů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/plain</name>
  <message>
   <source>Staked {staked}, got {back} back.</source>
   <translation>Vsazeno {staked}, vráceno {back}.</translation>
  </message>
  <message>
   <source>Your stake</source>
   <translation>Vaše sázka</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/playing_cards</name>
  <message>
   <source>a hidden card</source>
   <translation>zakrytá karta</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/poker</name>
  <message>
   <source>Bet {n}</source>
   <translation>Vsadit {n}</translation>
  </message>
  <message>
   <source>Call {n}</source>
   <translation>Dorovnat {n}</translation>
  </message>
  <message numerus="yes">
   <source>Change {n} cards</source>
   <translation>
    <numerusform>Vyměnit {n} kartu</numerusform>
    <numerusform>Vyměnit {n} karty</numerusform>
    <numerusform>Vyměnit {n} karet</numerusform>
   </translation>
  </message>
  <message>
   <source>Check</source>
   <comment>poker button</comment>
   <translation>Check</translation>
  </message>
  <message>
   <source>Check in my turn</source>
   <translation>Pak dát check</translation>
  </message>
  <message>
   <source>Fold</source>
   <translation>Složit</translation>
  </message>
  <message>
   <source>Fold if anyone bets</source>
   <translation>Při sázce složit</translation>
  </message>
  <message>
   <source>Fold in my turn</source>
   <translation>Složit, až budu na řadě</translation>
  </message>
  <message>
   <source>Fold now</source>
   <translation>Složit hned</translation>
  </message>
  <message>
   <source>Fold now, and lose what you have put in?</source>
   <translation>Složit karty hned a přijít o vsazené kredity?</translation>
  </message>
  <message>
   <source>It is not your turn yet. Just wait, or choose ahead.</source>
   <translation>Počkejte, nebo zvolte předem.</translation>
  </message>
  <message>
   <source>Keep all</source>
   <translation>Neměnit</translation>
  </message>
  <message>
   <source>Keep hidden</source>
   <translation>Neukázat</translation>
  </message>
  <message>
   <source>Keep your hand hidden, and give up the bonus of {n}?</source>
   <translation>Neukázat karty a vzdát se bonusu {n}?</translation>
  </message>
  <message>
   <source>Pot</source>
   <translation>Pot</translation>
  </message>
  <message>
   <source>Raise by {n}</source>
   <translation>Zvýšit o {n}</translation>
  </message>
  <message>
   <source>Show for {n}</source>
   <translation>Ukázat za {n}</translation>
  </message>
  <message>
   <source>Show my hand</source>
   <translation>Ukázat karty</translation>
  </message>
  <message>
   <source>Take the pot</source>
   <translation>Vzít pot</translation>
  </message>
  <message>
   <source>Tap the cards that you want to change.</source>
   <translation>Klepněte na karty, které chcete vyměnit.</translation>
  </message>
  <message>
   <source>The others have folded. Show your hand for its bonus of {n}.</source>
   <translation>Ostatní složili. Ukažte karty a získáte bonus {n}.</translation>
  </message>
  <message>
   <source>The others have folded. Your hand earns no bonus.</source>
   <translation>Ostatní složili. Za vaše karty bonus není.</translation>
  </message>
  <message>
   <source>You</source>
   <translation>Vy</translation>
  </message>
  <message>
   <source>You put in {n}, and take {takings}.</source>
   <translation>Vložili jste {n} a berete {takings}.</translation>
  </message>
  <message>
   <source>You will check, or fold if somebody bets.</source>
   <translation>Dáte check, a když někdo vsadí, složíte.</translation>
  </message>
  <message>
   <source>You will check, unless somebody bets.</source>
   <translation>Dáte check, pokud nikdo nevsadí.</translation>
  </message>
  <message>
   <source>You will fold when your turn comes.</source>
   <translation>Až přijdete na řadu, složíte.</translation>
  </message>
  <message numerus="yes">
   <source>changed {n} cards for you</source>
   <translation>
    <numerusform>za vás vyměnil {n} kartu</numerusform>
    <numerusform>za vás vyměnil {n} karty</numerusform>
    <numerusform>za vás vyměnil {n} karet</numerusform>
   </translation>
  </message>
  <message>
   <source>checked for you</source>
   <translation>za vás dal check</translation>
  </message>
  <message>
   <source>folded for you</source>
   <translation>za vás složil</translation>
  </message>
  <message>
   <source>kept your cards</source>
   <translation>vám nechal všechny karty</translation>
  </message>
  <message>
   <source>showed your hand</source>
   <translation>ukázal vaše karty</translation>
  </message>
  <message>
   <source>took the pot for you</source>
   <translation>za vás vzal pot</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/rings</name>
  <message>
   <source>Paid out</source>
   <translation>Vyplaceno</translation>
  </message>
  <message>
   <source>Stake</source>
   <translation>Sázka</translation>
  </message>
  <message>
   <source>Throw your rings!</source>
   <translation>Házejte!</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/roulette</name>
  <message>
   <source>Again: {n}</source>
   <translation>Znovu {n}</translation>
  </message>
  <message>
   <source>Change to {n}</source>
   <translation>Změnit na {n}</translation>
  </message>
  <message>
   <source>No more bets</source>
   <translation>Konec sázek</translation>
  </message>
  <message>
   <source>Place your bet</source>
   <translation>Vsaďte si</translation>
  </message>
  <message>
   <source>Remove</source>
   <comment>a bet</comment>
   <translation>Odebrat</translation>
  </message>
  <message>
   <source>Set the stake, then tap the layout.</source>
   <translation>Zvolte částku a klepněte na číslo nebo pole.</translation>
  </message>
  <message>
   <source>The ball is rolling</source>
   <translation>Kulička se točí</translation>
  </message>
  <message>
   <source>Your bet is placed</source>
   <translation>Máte vsazeno</translation>
  </message>
  <message>
   <source>green</source>
   <translation>zelená</translation>
  </message>
  <message>
   <source>{n} on {spot}. A win returns {back}.</source>
   <translation>{spot}: sázka {n}, při výhře dostanete {back}</translation>
  </message>
  <message>
   <source>{n}, {colour}. Your {stake} on {spot} loses.</source>
   <translation>{n}, {colour}. Vaše sázka {stake} ({spot}) prohrává.</translation>
  </message>
  <message>
   <source>{n}, {colour}. Your {stake} on {spot} wins: {stake} × {multiple} = {returned}.</source>
   <translation>{n}, {colour}. Vaše sázka {stake} ({spot}) vyhrává: {stake} × {multiple} = {returned}.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/games/tribbles</name>
  <message>
   <source>Discard piles</source>
   <translation>Odložené karty</translation>
  </message>
  <message>
   <source>Discard {card}</source>
   <translation>Odložit {card}</translation>
  </message>
  <message>
   <source>End the turn</source>
   <translation>Ukončit tah</translation>
  </message>
  <message>
   <source>Leave the game, and lose your stake of {n}?</source>
   <translation>Odejít ze hry a přijít o sázku {n}?</translation>
  </message>
  <message>
   <source>Next: {n}</source>
   <comment>value</comment>
   <translation>Následuje {n}</translation>
  </message>
  <message>
   <source>No card fits.</source>
   <translation>Žádná karta se nehodí.</translation>
  </message>
  <message>
   <source>No power</source>
   <translation>Bez funkce</translation>
  </message>
  <message>
   <source>Pass and draw</source>
   <translation>Pas a líznout</translation>
  </message>
  <message>
   <source>Play the card</source>
   <translation>Zahrát kartu</translation>
  </message>
  <message>
   <source>Play with {power}</source>
   <translation>Zahrát a použít {power}</translation>
  </message>
  <message>
   <source>Played cards</source>
   <translation>Zahrané karty</translation>
  </message>
  <message>
   <source>Poisoned!</source>
   <translation>Zásah jedem!</translation>
  </message>
  <message>
   <source>Return</source>
   <translation>Výplata</translation>
  </message>
  <message>
   <source>Score so far</source>
   <translation>Dosavadní skóre</translation>
  </message>
  <message>
   <source>Score {n}</source>
   <translation>Skóre {n}</translation>
  </message>
  <message>
   <source>Scores and discards</source>
   <translation>Body a odložené karty</translation>
  </message>
  <message>
   <source>Tap the card that you want to play.</source>
   <translation>Klepněte na kartu, kterou chcete zahrát.</translation>
  </message>
  <message>
   <source>Tap the card to discard, or this one again to put it back.</source>
   <translation>Klepněte na kartu, kterou chcete odložit. Dalším klepnutím na tuto ji vrátíte do ruky.</translation>
  </message>
  <message>
   <source>Tap whom to poison.</source>
   <translation>Klepněte, koho otrávit.</translation>
  </message>
  <message>
   <source>The drawn card does not fit.</source>
   <translation>Líznutá karta se nehodí.</translation>
  </message>
  <message>
   <source>The payout</source>
   <translation>Výplata</translation>
  </message>
  <message>
   <source>Total from</source>
   <translation>Součet od</translation>
  </message>
  <message>
   <source>Turn order ←</source>
   <translation>Směr hry ←</translation>
  </message>
  <message>
   <source>Turn order →</source>
   <translation>Směr hry →</translation>
  </message>
  <message>
   <source>What scores</source>
   <translation>Za co jsou body</translation>
  </message>
  <message>
   <source>Whoever empties their hand first scores the cards that they have played in this round. A poison scores at once, for the one who plays it.</source>
   <translation>Kdo se první zbaví karet v ruce, získá body za karty, které v tomto kole zahrál. Body za Poison dostane hned ten, kdo ho zahraje.</translation>
  </message>
  <message>
   <source>deck {deck}</source>
   <translation>balíček {deck}</translation>
  </message>
  <message>
   <source>hand {hand}, deck {deck}</source>
   <translation>v ruce {hand}, balíček {deck}</translation>
  </message>
  <message>
   <source>passed for you</source>
   <translation>za vás pasoval</translation>
  </message>
  <message>
   <source>place {rank} ({total})</source>
   <translation>{rank}. místo ({total})</translation>
  </message>
  <message>
   <source>played {card} for you</source>
   <translation>za vás zahrál {card}</translation>
  </message>
  <message>
   <source>played {n}</source>
   <translation>zahráno {n}</translation>
  </message>
  <message>
   <source>your played cards score {n} if you empty your hand first</source>
   <translation>vyhrajete-li kolo, zahrané karty vynesou {n}</translation>
  </message>
  <message>
   <source>{multiple}× from {n}</source>
   <translation>{multiple}× od {n}</translation>
  </message>
  <message>
   <source>{name} takes {card} from your deck, and scores {n}.</source>
   <translation>{name} vám z balíčku bere kartu „{card}“ a připisuje si za ni {n}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} cards in hand</source>
   <translation>
    <numerusform>{n} karta v ruce</numerusform>
    <numerusform>{n} karty v ruce</numerusform>
    <numerusform>{n} karet v ruce</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>network/phones/guest_words</name>
  <message>
   <source>A result is being corrected. Wait a moment.</source>
   <translation>Právě se opravuje výsledek. Chvilku počkejte.</translation>
  </message>
  <message>
   <source>A round is under way. You can join the next one.</source>
   <translation>Právě se hraje. Přidat se můžete v dalším kole.</translation>
  </message>
  <message>
   <source>Bet or raise by 1 to {most}.</source>
   <translation>Vsadit nebo zvýšit můžete o 1 až {most}.</translation>
  </message>
  <message>
   <source>Check in at the cashier for your starter pack.</source>
   <translation>Přihlaste se u pokladny a dostanete startovací balíček.</translation>
  </message>
  <message>
   <source>It is not your turn yet. Wait a moment.</source>
   <translation>Ještě nejste na řadě. Chvilku počkejte.</translation>
  </message>
  <message>
   <source>Somebody else is throwing. You can play after that.</source>
   <translation>Právě hází někdo jiný. Hrát můžete hned potom.</translation>
  </message>
  <message>
   <source>That code opens no wallet. Check it, or ask the cashier for a new one.</source>
   <translation>Tento kód žádnou peněženku neotevírá. Zkontrolujte ho, nebo si na pokladně řekněte o nový.</translation>
  </message>
  <message>
   <source>That did not work, and nothing was changed. Ask the staff.</source>
   <translation>To se nepovedlo a nic se nezměnilo. Obraťte se na obsluhu.</translation>
  </message>
  <message>
   <source>That is not the code of a table of tonight's. Ask the staff.</source>
   <translation>Toto není kód žádného z dnešních stolů. Obraťte se na obsluhu.</translation>
  </message>
  <message>
   <source>The bank is not ready yet. Try again in a minute.</source>
   <translation>Banka ještě není připravená. Zkuste to za minutu.</translation>
  </message>
  <message>
   <source>The bets are closed. You can bet on the next spin.</source>
   <translation>Sázky jsou uzavřeny. Vsadit můžete v dalším kole.</translation>
  </message>
  <message>
   <source>The cashier has ended the badge of this seat. Ask the staff to seat you again.</source>
   <translation>Pokladna zneplatnila visačku, se kterou tu sedíte. Požádejte obsluhu, ať vás usadí znovu.</translation>
  </message>
  <message>
   <source>The darts are for those with no credits, and you still have {credits}. Try another game.</source>
   <translation>Šipky jsou jen pro ty, komu kredity došly, a vy ještě máte {credits}. Zkuste jinou hru.</translation>
  </message>
  <message>
   <source>The largest stake is {most}. Choose a smaller amount.</source>
   <translation>Nejvyšší sázka je {most}. Zvolte menší částku.</translation>
  </message>
  <message>
   <source>The least stake here is {least}, and you have {credits}.</source>
   <translation>Nejnižší sázka je tu {least} a vy máte {credits}.</translation>
  </message>
  <message>
   <source>The least stake is {least}. Choose a larger amount.</source>
   <translation>Nejnižší sázka je {least}. Zvolte větší částku.</translation>
  </message>
  <message>
   <source>This game needs your badge. Show it at the table.</source>
   <translation>K této hře potřebujete visačku. Ukažte ji u stolu.</translation>
  </message>
  <message>
   <source>This is a spare badge. Take it to the cashier, who makes it yours.</source>
   <translation>Toto je náhradní visačka. Zajděte s ní na pokladnu, tam vám ji přidělí.</translation>
  </message>
  <message>
   <source>This table cannot reach the bank just now. Your credits are safe. Try again soon.</source>
   <translation>Stůl se teď nemůže spojit s bankou. Vaše kredity jsou v bezpečí. Zkuste to za chvíli.</translation>
  </message>
  <message>
   <source>This table is full. Try another, or wait for a free seat.</source>
   <translation>Tento stůl je plný. Zkuste jiný, nebo počkejte na volné místo.</translation>
  </message>
  <message>
   <source>You are in a round at {station}. Finish it, then scan again.</source>
   <translation>Na stanovišti {station} máte rozehrané kolo. Dohrajte ho a pak kód naskenujte znovu.</translation>
  </message>
  <message>
   <source>You are in a round. Try again when it is over.</source>
   <translation>Máte rozehrané kolo. Zkuste to znovu, až skončí.</translation>
  </message>
  <message>
   <source>You can add {most} at most. Choose a smaller amount.</source>
   <translation>Přidat můžete nejvýše {most}. Zvolte menší částku.</translation>
  </message>
  <message>
   <source>You have completed your dice card. Well done! Try another game.</source>
   <translation>Kartu kostek máte celou splněnou. Gratulujeme! Zkuste jinou hru.</translation>
  </message>
  <message>
   <source>You have drawn all your starter packs. Thank you for playing!</source>
   <translation>Všechny startovací balíčky už máte vyčerpané. Děkujeme za hru!</translation>
  </message>
  <message>
   <source>You have had all your turns at “{name}”. Try another game.</source>
   <translation>U atrakce „{name}“ jste už vyčerpali všechny pokusy. Zkuste jinou hru.</translation>
  </message>
  <message>
   <source>You have left this table. Scan its code to sit down again.</source>
   <translation>U tohoto stolu už nesedíte. Chcete-li si znovu sednout, naskenujte jeho kód.</translation>
  </message>
  <message>
   <source>You have no credits at this table.</source>
   <translation>U tohoto stolu nemáte žádné kredity.</translation>
  </message>
  <message>
   <source>You have only {credits}. Choose a smaller amount.</source>
   <translation>Máte jen {credits}. Zvolte menší částku.</translation>
  </message>
  <message>
   <source>You have won here as often as tonight allows. Try another game.</source>
   <translation>Víc výher už tu dnes získat nemůžete. Zkuste jinou hru.</translation>
  </message>
  <message>
   <source>You hold a coupon. The cashier gives you a starter pack for it.</source>
   <translation>Máte kupón. U pokladny za něj dostanete startovací balíček.</translation>
  </message>
  <message>
   <source>You sit out. Tap I am back to play again.</source>
   <translation>Máte pauzu. Chcete-li hrát dál, klepněte na „Jsem zpět“.</translation>
  </message>
  <message>
   <source>Your badge cannot be used here. Ask the cashier.</source>
   <translation>Vaši visačku tu nelze použít. Obraťte se na pokladnu.</translation>
  </message>
  <message>
   <source>Your credits ({credits}) are at {station}, which cannot be reached just now. Go back there, or ask the cashier.</source>
   <translation>Vaše kredity ({credits}) jsou na stanovišti {station}, se kterým teď není spojení. Vraťte se tam, nebo se obraťte na pokladnu.</translation>
  </message>
  <message>
   <source>Your credits are still at {station}. Scan again in a moment.</source>
   <translation>Vaše kredity jsou ještě na stanovišti {station}. Za chvilku kód naskenujte znovu.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/home/finale</name>
  <message>
   <source>At my richest: {n}</source>
   <translation>Nejvíc za večer: {n}</translation>
  </message>
  <message>
   <source>Best win</source>
   <translation>Největší výhra</translation>
  </message>
  <message>
   <source>Check-in</source>
   <translation>Příchod</translation>
  </message>
  <message>
   <source>Credits</source>
   <translation>Kredity</translation>
  </message>
  <message>
   <source>Crew {crew}</source>
   <translation>Posádka {crew}</translation>
  </message>
  <message>
   <source>Crew {crew}: place {place} of {n}</source>
   <translation>Posádka {crew}: {place}. místo z {n}</translation>
  </message>
  <message>
   <source>Finish a round of a new game for one more ticket.</source>
   <translation>Za dohrané kolo každé další hry dostanete další lístek.</translation>
  </message>
  <message>
   <source>My night · {event}</source>
   <translation>Můj večer · {event}</translation>
  </message>
  <message>
   <source>Out of competition</source>
   <translation>Mimo soutěž</translation>
  </message>
  <message numerus="yes">
   <source>Raffle: {n} tickets</source>
   <translation>
    <numerusform>Tombola: {n} lístek</numerusform>
    <numerusform>Tombola: {n} lístky</numerusform>
    <numerusform>Tombola: {n} lístků</numerusform>
   </translation>
  </message>
  <message>
   <source>Rounds played</source>
   <translation>Odehraná kola</translation>
  </message>
  <message>
   <source>The raffle is drawn on the big screen. You have to be there to win.</source>
   <translation>Tombola se losuje na plátně. Vyhrát může jen ten, kdo je v sále.</translation>
  </message>
  <message>
   <source>You have won!</source>
   <translation>Vyhráváte!</translation>
  </message>
  <message>
   <source>Your crew has won!</source>
   <translation>Vaše posádka vyhrává!</translation>
  </message>
  <message>
   <source>of {n}</source>
   <translation>z {n}</translation>
  </message>
 </context>
 <context>
  <name>network/phones/home/page</name>
  <message>
   <source>Coupon</source>
   <translation>Kupón</translation>
  </message>
  <message>
   <source>Credits in your wallet</source>
   <translation>Kredity ve vaší peněžence</translation>
  </message>
  <message>
   <source>Final place</source>
   <translation>Konečné pořadí</translation>
  </message>
  <message>
   <source>Frozen place</source>
   <translation>Zmrazené pořadí</translation>
  </message>
  <message>
   <source>Packs left</source>
   <translation>Zbývá balíčků</translation>
  </message>
  <message>
   <source>Place so far</source>
   <translation>Průběžné pořadí</translation>
  </message>
  <message>
   <source>Play is over. Hand in your chips.</source>
   <translation>Hra skončila. Odevzdejte žetony.</translation>
  </message>
  <message>
   <source>Play is over. Thank you!</source>
   <translation>Hra skončila. Děkujeme!</translation>
  </message>
  <message>
   <source>The menu at your seat brings the rest of your credits there.</source>
   <translation>Zbytek kreditů si přenesete ke stolu přes nabídku ve hře.</translation>
  </message>
  <message>
   <source>The standings are frozen as they stood a while ago. The final ones may differ.</source>
   <translation>Žebříček je zmrazený a ukazuje stav před chvílí. Konečné pořadí může být jiné.</translation>
  </message>
  <message>
   <source>The tables are playing their last round.</source>
   <translation>U stolů se hraje poslední kolo.</translation>
  </message>
  <message>
   <source>These are the final standings.</source>
   <translation>Toto je konečné pořadí.</translation>
  </message>
  <message>
   <source>This phone no longer opens a wallet. Ask the cashier for a new code, and type it here.</source>
   <translation>Tento telefon už peněženku neotevírá. Řekněte si na pokladně o nový kód a napište ho sem.</translation>
  </message>
  <message>
   <source>To my seat: {game}</source>
   <translation>Na mé místo: {game}</translation>
  </message>
  <message>
   <source>Type the code from the strip of your badge. No strip? Ask the cashier.</source>
   <translation>Opište kód z útržku své visačky. Nemáte útržek? Zeptejte se u pokladny.</translation>
  </message>
  <message>
   <source>Your credits are with you at {table}</source>
   <translation>Kredity máte na stanovišti {table}</translation>
  </message>
  <message>
   <source>Your place counts the {n} that you had at closing.</source>
   <translation>Do pořadí se vám počítá stav při uzavření večera: {n}.</translation>
  </message>
  <message>
   <source>full</source>
   <translation>plno</translation>
  </message>
  <message>
   <source>hidden from others</source>
   <translation>ostatním skryto</translation>
  </message>
  <message>
   <source>not final</source>
   <translation>průběžně</translation>
  </message>
  <message>
   <source>replaced by a corrected result</source>
   <translation>nahrazeno opraveným výsledkem</translation>
  </message>
  <message>
   <source>voided</source>
   <translation>stornováno</translation>
  </message>
  <message>
   <source>voided, so you got {n} back</source>
   <translation>stornováno, máte zpět {n}</translation>
  </message>
  <message>
   <source>voided, so your win of {n} went back</source>
   <translation>stornováno, výhra {n} se odečetla</translation>
  </message>
  <message>
   <source>{game}: my card</source>
   <translation>{game}: moje karta</translation>
  </message>
  <message>
   <source>{n} each</source>
   <translation>po {n}</translation>
  </message>
  <message>
   <source>{n} of them staked</source>
   <translation>z toho {n} ve hře</translation>
  </message>
  <message numerus="yes">
   <source>{n} seats free</source>
   <translation>
    <numerusform>{n} volné místo</numerusform>
    <numerusform>{n} volná místa</numerusform>
    <numerusform>{n} volných míst</numerusform>
   </translation>
  </message>
  <message>
   <source>{seat} at {table}, and {wallet} in your wallet</source>
   <translation>{seat} na stanovišti {table} a {wallet} v peněžence</translation>
  </message>
  <message>
   <source>{table} cannot be reached just now, so this amount may be out of date. Your credits are safe there.</source>
   <translation>Se stanovištěm {table} teď není spojení, takže částka nemusí být aktuální. Vaše kredity jsou tam v bezpečí.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/home/page phones_off</name>
  <message>
   <source>Phones are off just now. Your badge works at every table.</source>
   <translation>Telefony jsou teď vypnuté. Visačka platí u každého stolu.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/home/visits ask_croupier</name>
  <message>
   <source>At this table, ask the croupier for a seat.</source>
   <translation>U tohoto stolu požádejte o místo krupiéra.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/home/visits no_such_table_code</name>
  <message>
   <source>That is not the code of a table of tonight's.</source>
   <translation>To není kód žádného z dnešních stolů.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/next_step</name>
  <message>
   <source>Go to the darts{where}, and win a coupon for a new starter pack.</source>
   <translation>Zajděte na šipky{where} a vyhrajte kupón na nový startovací balíček.</translation>
  </message>
  <message>
   <source>Hand the croupier chips to play on.</source>
   <translation>Chcete-li hrát dál, dejte krupiérovi žetony.</translation>
  </message>
  <message>
   <source>If you still have chips, play with those.</source>
   <translation>Máte-li ještě žetony, hrajte s nimi.</translation>
  </message>
  <message>
   <source>Leave for another table</source>
   <translation>Odejít k jinému stolu</translation>
  </message>
  <message>
   <source>Leave for the cashier</source>
   <translation>Odejít k pokladně</translation>
  </message>
  <message>
   <source>Leave for the darts</source>
   <translation>Odejít na šipky</translation>
  </message>
  <message>
   <source>Leave the table</source>
   <translation>Odejít od stolu</translation>
  </message>
  <message>
   <source>No game takes so little. Ask the cashier what to do.</source>
   <translation>Na žádnou hru to nestačí. Poraďte se na pokladně.</translation>
  </message>
  <message>
   <source>That is enough for {games}.</source>
   <translation>Stačí to na tyto hry: {games}.</translation>
  </message>
  <message>
   <source>The cashier tells you where.</source>
   <translation>Kde jsou, vám řeknou na pokladně.</translation>
  </message>
  <message>
   <source>You have {n} more in your wallet.</source>
   <translation>V peněžence máte ještě {n}.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/page_server too_many_guesses</name>
  <message>
   <source>Too many wrong codes. Try again in {seconds} s.</source>
   <translation>Příliš mnoho chybných kódů. Zkuste to za {seconds} s.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/page_words</name>
  <message>
   <source>Amount</source>
   <translation>Částka</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Zpět</translation>
  </message>
  <message>
   <source>Back to my seat</source>
   <translation>Zpět na mé místo</translation>
  </message>
  <message>
   <source>Back to the game</source>
   <translation>Zpět ke hře</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Zrušit</translation>
  </message>
  <message>
   <source>Clear the amount</source>
   <translation>Smazat částku</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Zavřít</translation>
  </message>
  <message>
   <source>Connecting to the bank… This is how things last stood.</source>
   <translation>Připojuji se k bance… Vidíte poslední známý stav.</translation>
  </message>
  <message>
   <source>Connecting to the table…</source>
   <translation>Připojování ke stolu…</translation>
  </message>
  <message>
   <source>Cover or show my cards</source>
   <translation>Zakrýt nebo odkrýt moje karty</translation>
  </message>
  <message>
   <source>Covered. Tap to show.</source>
   <translation>Zakryto. Klepnutím odkryjete.</translation>
  </message>
  <message>
   <source>Crews</source>
   <translation>Posádky</translation>
  </message>
  <message>
   <source>How to play</source>
   <translation>Jak se hraje</translation>
  </message>
  <message>
   <source>Less</source>
   <translation>Méně</translation>
  </message>
  <message>
   <source>Menu</source>
   <translation>Nabídka</translation>
  </message>
  <message>
   <source>More</source>
   <translation>Více</translation>
  </message>
  <message>
   <source>My last rounds</source>
   <translation>Moje poslední kola</translation>
  </message>
  <message>
   <source>My wallet</source>
   <translation>Moje peněženka</translation>
  </message>
  <message>
   <source>New to this game? See how to play</source>
   <translation>Hrajete poprvé? Podívejte se, jak na to</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Další</translation>
  </message>
  <message>
   <source>No connection</source>
   <translation>Bez spojení</translation>
  </message>
  <message>
   <source>No table is open just now.</source>
   <translation>Teď není otevřený žádný stůl.</translation>
  </message>
  <message>
   <source>Once more</source>
   <translation>Znovu</translation>
  </message>
  <message>
   <source>Open my wallet</source>
   <translation>Otevřít peněženku</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>Pravidla</translation>
  </message>
  <message>
   <source>Standings</source>
   <translation>Žebříček</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>Stoly</translation>
  </message>
  <message>
   <source>That table cannot be reached. Ask the staff.</source>
   <translation>S tímto stolem není spojení. Obraťte se na obsluhu.</translation>
  </message>
  <message>
   <source>The bank cannot be reached just now. Your credits are safe.</source>
   <translation>Banka je teď nedostupná. O kredity nepřijdete.</translation>
  </message>
  <message>
   <source>The bank did not answer. Check the Wi-Fi, and try again.</source>
   <translation>Banka neodpověděla. Zkontrolujte Wi-Fi a zkuste to znovu.</translation>
  </message>
  <message>
   <source>The dice are rolling</source>
   <translation>Kostky se kutálejí</translation>
  </message>
  <message>
   <source>The least is {least}.</source>
   <translation>Nejnižší částka je {least}.</translation>
  </message>
  <message>
   <source>The most is {most}.</source>
   <translation>Nejvyšší částka je {most}.</translation>
  </message>
  <message>
   <source>The page did not load. Check the Wi-Fi. It will try again by itself.</source>
   <translation>Stránka se nenačetla. Zkontrolujte Wi-Fi, za chvíli se načte sama.</translation>
  </message>
  <message>
   <source>The table did not answer. Check the screen before you tap again.</source>
   <translation>Stůl neodpověděl. Než klepnete znovu, zkontrolujte obrazovku.</translation>
  </message>
  <message>
   <source>The table has moved on, so your bet was not placed.</source>
   <translation>Hra mezitím pokročila, a tak vaše sázka neplatí.</translation>
  </message>
  <message>
   <source>This phone's browser is too old for the game: an iPhone needs iOS 15.4 or later. You can play all the same. Just show your badge at any table.</source>
   <translation>Prohlížeč v tomto telefonu je na hru příliš starý: iPhone potřebuje iOS 15.4 nebo novější. Hrát můžete i tak. Stačí u kteréhokoli stolu ukázat visačku.</translation>
  </message>
  <message>
   <source>To sit down, show your badge at a table, or scan the table's code with your camera. Your credits come with you.</source>
   <translation>Chcete-li si sednout, ukažte u stolu visačku, nebo fotoaparátem naskenujte kód stolu. Kredity jdou s vámi.</translation>
  </message>
  <message>
   <source>Type a whole number.</source>
   <translation>Napište celé číslo.</translation>
  </message>
  <message>
   <source>Wallet</source>
   <translation>Peněženka</translation>
  </message>
  <message>
   <source>You have climbed from place {was} to {now}!</source>
   <translation>Stoupáte! Z {was}. místa na {now}.</translation>
  </message>
  <message>
   <source>You have not played yet.</source>
   <translation>Zatím nemáte odehráno nic.</translation>
  </message>
  <message>
   <source>Your credits allow {most} at most.</source>
   <translation>Vaše kredity stačí nejvýše na {most}.</translation>
  </message>
  <message>
   <source>Your phone code</source>
   <translation>Váš kód pro telefon</translation>
  </message>
  <message>
   <source>from {least} to {most}</source>
   <translation>od {least} do {most}</translation>
  </message>
 </context>
 <context>
  <name>network/phones/phone_table</name>
  <message>
   <source>Bets close in</source>
   <translation>Konec sázek za</translation>
  </message>
  <message>
   <source>Your time</source>
   <translation>Váš čas</translation>
  </message>
  <message>
   <source>{name}'s time</source>
   <translation>Čas na tah ({name})</translation>
  </message>
 </context>
 <context>
  <name>network/phones/phone_table bets_locked</name>
  <message>
   <source>The bets are locked.</source>
   <translation>Sázky jsou uzavřeny.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/scenes</name>
  <message>
   <source>Bring {n} from my wallet</source>
   <translation>Přenést {n} z peněženky</translation>
  </message>
  <message>
   <source>I am back</source>
   <translation>Jsem zpět</translation>
  </message>
  <message>
   <source>It was switched off here, or you have joined with another phone. Your seat and any stake are still yours, so play on at the table's laptop. The cashier gives you a new code.</source>
   <translation>Obsluha ho odpojila, nebo jste se připojili jiným telefonem. Místo i případná sázka vám zůstávají, hrajte tedy dál u notebooku na stole. Nový kód vám dají na pokladně.</translation>
  </message>
  <message>
   <source>Last round: {result}</source>
   <translation>Minulé kolo: {result}</translation>
  </message>
  <message>
   <source>Leave after this game</source>
   <translation>Odejít po této partii</translation>
  </message>
  <message>
   <source>Leave after this round</source>
   <translation>Odejít po tomto kole</translation>
  </message>
  <message>
   <source>Make a move to take over again.</source>
   <translation>Jakmile sami zahrajete, stůl za vás hrát přestane.</translation>
  </message>
  <message>
   <source>Move to {game}</source>
   <translation>Přejít: {game}</translation>
  </message>
  <message>
   <source>No credits here</source>
   <translation>Tady nemáte kredity</translation>
  </message>
  <message>
   <source>Place your stake</source>
   <translation>Vsaďte si</translation>
  </message>
  <message>
   <source>Play will go on in a moment</source>
   <translation>Za chvíli se bude hrát dál</translation>
  </message>
  <message>
   <source>Sit out</source>
   <translation>Pauza</translation>
  </message>
  <message>
   <source>Stake back</source>
   <translation>Vrátit sázku</translation>
  </message>
  <message>
   <source>Stake {n}</source>
   <translation>Vsadit {n}</translation>
  </message>
  <message>
   <source>Stay at the table</source>
   <translation>Zůstat u stolu</translation>
  </message>
  <message>
   <source>The game has changed</source>
   <translation>Hraje se jiná hra</translation>
  </message>
  <message>
   <source>The table is locked</source>
   <translation>Stůl je zamčený</translation>
  </message>
  <message>
   <source>This is the last round of the evening.</source>
   <translation>Toto je poslední kolo večera.</translation>
  </message>
  <message>
   <source>This phone has no seat</source>
   <translation>Telefon nemá místo u stolu</translation>
  </message>
  <message>
   <source>This phone is shut out</source>
   <translation>Tento telefon je odpojen</translation>
  </message>
  <message>
   <source>This table now plays {game}.</source>
   <translation>U tohoto stolu se teď hraje {game}.</translation>
  </message>
  <message>
   <source>To play here, ask the croupier for your seat's QR code, and scan it.</source>
   <translation>Chcete-li hrát na telefonu, požádejte krupiéra o QR kód svého místa a naskenujte ho.</translation>
  </message>
  <message>
   <source>To play here, show your badge at the table's laptop, or scan the code on it.</source>
   <translation>Chcete-li tu hrát, ukažte visačku u notebooku na stole, nebo naskenujte kód z jeho obrazovky.</translation>
  </message>
  <message>
   <source>Too few credits for this game</source>
   <translation>Na tuto hru máte málo kreditů</translation>
  </message>
  <message>
   <source>Wait for the next round</source>
   <translation>Počkejte na další kolo</translation>
  </message>
  <message>
   <source>Waiting for the croupier</source>
   <translation>Čeká se na krupiéra</translation>
  </message>
  <message>
   <source>Watch the table…</source>
   <translation>Sledujte stůl…</translation>
  </message>
  <message>
   <source>You break even</source>
   <translation>Jste na svém</translation>
  </message>
  <message>
   <source>You cannot play here now</source>
   <translation>Tady teď hrát nemůžete</translation>
  </message>
  <message>
   <source>You leave the table when this game is over.</source>
   <translation>Po této partii od stolu odejdete.</translation>
  </message>
  <message>
   <source>You leave the table when this round is over.</source>
   <translation>Po tomto kole od stolu odejdete.</translation>
  </message>
  <message>
   <source>You lose {n}</source>
   <translation>Prohráváte {n}</translation>
  </message>
  <message>
   <source>You sit out</source>
   <translation>Máte pauzu</translation>
  </message>
  <message>
   <source>You sit out until you tap I am back.</source>
   <translation>Máte pauzu, dokud neklepnete na „Jsem zpět“.</translation>
  </message>
  <message>
   <source>You win {n}</source>
   <translation>Vyhráváte {n}</translation>
  </message>
  <message>
   <source>Your time ran out, so the table {deeds}.</source>
   <translation>Vypršel vám čas, a tak stůl {deeds}.</translation>
  </message>
  <message>
   <source>Your turn</source>
   <translation>Jste na řadě</translation>
  </message>
 </context>
 <context>
  <name>network/phones/seat</name>
  <message>
   <source>Go all in, with every credit that you have here?</source>
   <translation>Jít all in, se všemi kredity, které tu máte?</translation>
  </message>
 </context>
 <context>
  <name>network/phones/seat_keys code_spent</name>
  <message>
   <source>This code has been used, or has expired. Get a new one at the table.</source>
   <translation>Tento kód už byl použit, nebo vypršel. Nový dostanete u stolu.</translation>
  </message>
 </context>
 <context>
  <name>network/phones/server</name>
  <message>
   <source>You have no seat here</source>
   <translation>U tohoto stolu nesedíte</translation>
  </message>
 </context>
 <context>
  <name>network/phones/unattended/games</name>
  <message>
   <source>Deal me in</source>
   <translation>Hraju</translation>
  </message>
  <message>
   <source>Deal now</source>
   <translation>Rozdat hned</translation>
  </message>
  <message>
   <source>Spin now</source>
   <translation>Roztočit hned</translation>
  </message>
  <message>
   <source>Start now</source>
   <translation>Začít hned</translation>
  </message>
  <message>
   <source>The cards come in</source>
   <translation>Rozdává se za</translation>
  </message>
  <message>
   <source>The wheel spins in</source>
   <translation>Kolo se roztočí za</translation>
  </message>
 </context>
 <context>
  <name>network/phones/unattended/scenes</name>
  <message>
   <source>Add a hologram</source>
   <translation>Přidat hologram</translation>
  </message>
  <message>
   <source>Are you still here? If not, your credits go back to your wallet.</source>
   <translation>Jste ještě tady? Pokud ne, kredity se vám vrátí do peněženky.</translation>
  </message>
  <message>
   <source>Call staff</source>
   <translation>Zavolat obsluhu</translation>
  </message>
  <message>
   <source>Fill the table with holograms</source>
   <translation>Doplnit stůl hologramy</translation>
  </message>
  <message>
   <source>I am ready</source>
   <translation>Můžeme začít</translation>
  </message>
  <message>
   <source>I am still here</source>
   <translation>Jsem tady</translation>
  </message>
  <message>
   <source>Ready for a hand?</source>
   <translation>Dáte si partii?</translation>
  </message>
  <message>
   <source>Send the holograms away</source>
   <translation>Vypnout hologramy</translation>
  </message>
  <message>
   <source>Staff have been called.</source>
   <translation>Obsluhu jsme zavolali.</translation>
  </message>
  <message>
   <source>This game needs more players. Invite somebody over.</source>
   <translation>Na tuto hru je vás málo. Někoho přizvěte.</translation>
  </message>
  <message>
   <source>This game needs more players. Wait for somebody, or ask for holograms.</source>
   <translation>Na tuto hru je vás málo. Počkejte na další, nebo si přizvěte hologramy.</translation>
  </message>
  <message>
   <source>Waiting for players</source>
   <translation>Čeká se na hráče</translation>
  </message>
  <message>
   <source>Waiting for the others</source>
   <translation>Čeká se na ostatní</translation>
  </message>
  <message>
   <source>Your credits go home in</source>
   <translation>Kredity se vrátí za</translation>
  </message>
  <message>
   <source>Your stake is placed</source>
   <translation>Máte vsazeno</translation>
  </message>
 </context>
 <context>
  <name>network/rejoining</name>
  <message>
   <source>Former bank</source>
   <translation>Bývalá banka</translation>
  </message>
 </context>
 <context>
  <name>network/request_list bad_request</name>
  <message>
   <source>The bank cannot read the request: {detail}</source>
   <translation>Banka nedokáže požadavek přečíst: {detail}</translation>
  </message>
 </context>
 <context>
  <name>network/request_list no_such_request</name>
  <message>
   <source>The bank does not know this request.</source>
   <translation>Banka tento požadavek nezná.</translation>
  </message>
 </context>
 <context>
  <name>network/service bank_trouble</name>
  <message>
   <source>The bank has a problem: {problem}</source>
   <translation>Banka má potíž: {problem}</translation>
  </message>
 </context>
 <context>
  <name>network/service other_version</name>
  <message>
   <source>This laptop has version {theirs}, and the bank has {ours}. Install the same on both.</source>
   <translation>Tento notebook má verzi {theirs} a banka {ours}. Nainstalujte na oba stejnou.</translation>
  </message>
 </context>
 <context>
  <name>network/wire request_too_large</name>
  <message>
   <source>The bank takes at most {kb} kB in one request.</source>
   <translation>Banka přijme v jednom požadavku nejvýše {kb} kB.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/backup database_in_use</name>
  <message>
   <source>{name} holds an evening. Restore into an empty database.</source>
   <translation>V databázi {name} už večer je. Obnovte zálohu do prázdné databáze.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/backup no_bank_in_backup</name>
  <message>
   <source>This is a table's backup, and holds no bank.</source>
   <translation>Tohle je záloha stolu, banka v ní není.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/backup_file backup_too_new</name>
  <message>
   <source>{path} is from a newer version of the program.</source>
   <translation>Soubor {path} je z novější verze programu.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/backup_file not_a_backup</name>
  <message>
   <source>{path} is not a backup, or it is damaged.</source>
   <translation>Soubor {path} není záloha, nebo je poškozený.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/backup_places backups_gone</name>
  <message>
   <source>The backups are gone from {path}. Put the stick back, or choose another folder.</source>
   <translation>Ze složky {path} zmizely zálohy. Vraťte USB disk, nebo vyberte jinou složku.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/branches choose_branch</name>
  <message>
   <source>No branch holds all that was booked. Choose one with --choose N.</source>
   <translation>Žádná větev nemá všechny zápisy. Vyberte jednu pomocí --choose N.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/branches no_backups</name>
  <message>
   <source>There is no backup of a bank in {path}.</source>
   <translation>Ve složce {path} není žádná záloha banky.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/branches no_such_branch</name>
  <message>
   <source>The folder has no such branch that can be restored.</source>
   <translation>Taková větev ve složce není, nebo ji nelze obnovit.</translation>
  </message>
 </context>
 <context>
  <name>office/backups/wording</name>
  <message>
   <source>Guests</source>
   <translation>Hosté</translation>
  </message>
  <message>
   <source>It went on until {time}.</source>
   <translation>Zapisovala až do {time}.</translation>
  </message>
  <message>
   <source>Last booking</source>
   <translation>Poslední zápis</translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>Kola</translation>
  </message>
  <message>
   <source>The backup folder is damaged, so later bookings may be missing.</source>
   <translation>Složka se zálohami je poškozená, takže pozdější zápisy mohou chybět.</translation>
  </message>
  <message>
   <source>The tables follow another bank, which may hold bookings that this one lacks. This one books nothing until you choose between them.</source>
   <translation>Stoly patří k jiné bance a ta může mít zápisy, které tady chybějí. Dokud jednu z nich nevyberete, tato banka nic nezapíše.</translation>
  </message>
  <message>
   <source>This laptop heard another bank of this evening running, and took no table from it. It books nothing until you choose between them.</source>
   <translation>Tento notebook našel jinou běžící banku téhož večera a žádný její stůl nepřevzal. Dokud jednu z nich nevyberete, nic nezapíše.</translation>
  </message>
  <message>
   <source>What one bank wrote is damaged ({bank}). It can be restored up to {time}, and may have held much more.</source>
   <translation>Zálohy jedné banky jsou poškozené ({bank}). Obnovit lze jen její stav z {time}, přitom mohla mít mnohem víc zápisů.</translation>
  </message>
  <message>
   <source>a copy, started at {time}</source>
   <translation>kopie spuštěná v {time}</translation>
  </message>
  <message>
   <source>an earlier evening</source>
   <translation>dřívější večer</translation>
  </message>
  <message>
   <source>cannot be read</source>
   <translation>nelze přečíst</translation>
  </message>
  <message>
   <source>contained in another</source>
   <translation>obsažená v jiné</translation>
  </message>
  <message>
   <source>damaged</source>
   <translation>poškozená</translation>
  </message>
  <message>
   <source>has bookings of its own</source>
   <translation>má vlastní zápisy</translation>
  </message>
  <message>
   <source>has no guests</source>
   <translation>nemá hosty</translation>
  </message>
  <message>
   <source>restored at {time}</source>
   <translation>obnovená v {time}</translation>
  </message>
  <message>
   <source>the bank again from {time}</source>
   <translation>znovu bankou od {time}</translation>
  </message>
  <message>
   <source>the one to restore</source>
   <translation>tuto obnovit</translation>
  </message>
  <message>
   <source>the original bank</source>
   <translation>původní banka</translation>
  </message>
  <message>
   <source>took over at {time}</source>
   <translation>převzatá v {time}</translation>
  </message>
 </context>
 <context>
  <name>office/demo</name>
  <message>
   <source>A prize from the quiz</source>
   <translation>Cena z kvízu</translation>
  </message>
 </context>
 <context>
  <name>office/evenings/erasure_wording</name>
  <message>
   <source>Clean</source>
   <translation>Vymazáno</translation>
  </message>
  <message>
   <source>Damaged: delete this file</source>
   <translation>Poškozený soubor: smažte ho</translation>
  </message>
  <message>
   <source>The bank</source>
   <translation>Banka</translation>
  </message>
  <message>
   <source>The laptop itself</source>
   <translation>Samotný notebook</translation>
  </message>
  <message numerus="yes">
   <source>The names are erased at the bank. {n} laptops or folders may still hold them.</source>
   <translation>
    <numerusform>V bance jsou jména vymazána. Zbývá ještě {n} notebook nebo složka.</numerusform>
    <numerusform>V bance jsou jména vymazána. Zbývají ještě {n} notebooky nebo složky.</numerusform>
    <numerusform>V bance jsou jména vymazána. Zbývá ještě {n} notebooků nebo složek.</numerusform>
   </translation>
  </message>
  <message>
   <source>The names are erased everywhere. Borrowed laptops and sticks can go back.</source>
   <translation>Jména jsou vymazána všude. Půjčené notebooky a USB disky můžete vrátit.</translation>
  </message>
  <message>
   <source>To come: plug it in</source>
   <translation>Zbývá: připojte USB disk</translation>
  </message>
  <message>
   <source>To come: start it near the bank</source>
   <translation>Zbývá: spusťte ho v síti s bankou</translation>
  </message>
  <message>
   <source>To come: was disconnected</source>
   <translation>Zbývá: byl odpojen</translation>
  </message>
 </context>
 <context>
  <name>office/evenings/restart names_erased</name>
  <message>
   <source>The names are erased. Start a new evening instead.</source>
   <translation>Jména jsou vymazána. Začněte místo toho nový večer.</translation>
  </message>
 </context>
 <context>
  <name>office/exports</name>
  <message>
   <source>Honours</source>
   <translation>Ocenění</translation>
  </message>
  <message>
   <source>Journal</source>
   <translation>Deník</translation>
  </message>
 </context>
 <context>
  <name>office/forecast forecast_hits</name>
  <message>
   <source>Of 100 throws, 0 to 100 can hit.</source>
   <translation>Ze 100 hodů může trefit 0 až 100.</translation>
  </message>
 </context>
 <context>
  <name>office/forecast forecast_size</name>
  <message>
   <source>A forecast has 1 to {guests} guests, 1 to {hours} hours and up to {tables} tables.</source>
   <translation>Předpověď zvládne 1 až {guests} hostů, 1 až {hours} hodin a nejvýš {tables} stolů.</translation>
  </message>
 </context>
 <context>
  <name>office/forecast no_games</name>
  <message>
   <source>Give at least one game a table.</source>
   <translation>Dejte stůl aspoň jedné hře.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/archive list_not_in_zip</name>
  <message>
   <source>The zip file holds no CSV file or workbook.</source>
   <translation>V souboru zip není žádný soubor CSV ani sešit.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/archive list_zip_locked</name>
  <message>
   <source>The zip file has a password. Unpack it first.</source>
   <translation>Soubor zip je chráněn heslem. Nejdřív ho rozbalte.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/cells list_letters_lost</name>
  <message>
   <source>Row {row}: “{name}” has lost its accents. Export it again, as xlsx or CSV UTF-8.</source>
   <translation>Řádek {row}: text „{name}“ přišel o diakritiku. Exportujte seznam znovu jako xlsx nebo CSV UTF-8.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/cells list_ticket_rounded</name>
  <message>
   <source>Row {row}: a spreadsheet has rounded the ticket code to {ticket}. Use the file as the shop exported it.</source>
   <translation>Řádek {row}: tabulkový program zaokrouhlil kód vstupenky na {ticket}. Použijte původní soubor z předprodeje.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/columns list_ambiguous</name>
  <message>
   <source>Columns {one} and {other} could both be “{heading}”, and they differ in row {row}. Choose the columns. If two lists stand side by side, import each in turn.</source>
   <translation>„{heading}“ může být ve sloupci {one} i {other} a na řádku {row} se liší. Vyberte sloupce. Pokud jsou vedle sebe dva seznamy, importujte je jeden po druhém.</translation>
  </message>
  <message>
   <source>No column is headed Name or Jméno, so it is not clear which holds the names. Add a header, or choose the columns.</source>
   <translation>Žádný sloupec nemá záhlaví Jméno ani Name, a tak není jasné, kde jsou jména. Doplňte záhlaví, nebo sloupce vyberte.</translation>
  </message>
  <message>
   <source>The column of names is empty. Choose the columns.</source>
   <translation>Sloupec se jmény je prázdný. Vyberte sloupce.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/decoding list_encoding</name>
  <message>
   <source>The file cannot be read as text in {encoding}. Save it as CSV UTF-8.</source>
   <translation>Soubor nelze přečíst jako text v kódování {encoding}. Uložte ho jako CSV UTF-8.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/decoding list_of_contacts</name>
  <message>
   <source>This is a file of contacts (vCard). Export them as CSV.</source>
   <translation>Tohle je soubor s kontakty (vCard). Exportujte je jako CSV.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/decoding not_a_list</name>
  <message>
   <source>This is not a CSV file or a workbook. Save it as CSV or xlsx.</source>
   <translation>Toto není soubor CSV ani sešit. Uložte ho jako CSV nebo xlsx.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/delimited list_open_quote</name>
  <message>
   <source>Line {line} opens a quotation mark that is not closed, or has a cell that is too long.</source>
   <translation>Na řádku {line} jsou neuzavřené uvozovky nebo příliš dlouhá buňka.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/limits list_too_large</name>
  <message>
   <source>A guest list may have at most {mb} MB (unpacked, for a workbook).</source>
   <translation>Seznam hostů smí mít nejvýše {mb} MB (sešit po rozbalení).</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/limits list_too_long</name>
  <message>
   <source>A guest list may have at most {most} rows.</source>
   <translation>Seznam hostů smí mít nejvýše {most} řádků.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/limits list_too_wide</name>
  <message>
   <source>A guest list may have at most {most} columns.</source>
   <translation>Seznam hostů smí mít nejvýše {most} sloupců.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/plan list_row</name>
  <message>
   <source>Row {row}: {reason}</source>
   <translation>Řádek {row}: {reason}</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/plan list_ticket_twice</name>
  <message>
   <source>Rows {one} and {other} have the same ticket code and different names. Mend the list, or leave that column out.</source>
   <translation>Řádky {one} a {other} mají stejný kód vstupenky a různá jména. Opravte seznam, nebo tento sloupec vynechte.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/reading list_many_sheets</name>
  <message>
   <source>Several sheets could be the guest list: {sheets}. Choose one.</source>
   <translation>Seznam hostů může být na více listech: {sheets}. Jeden vyberte.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/sifting list_empty</name>
  <message>
   <source>The file holds no guests.</source>
   <translation>V souboru nejsou žádní hosté.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/summary</name>
  <message>
   <source>(empty)</source>
   <translation>(prázdné)</translation>
  </message>
  <message>
   <source>A quantity other than one: {rows}. A row gives one guest, and the cashier registers the others at the door.</source>
   <translation>Jiný počet osob než jedna: {rows}. Z řádku vznikne jeden host, ostatní zapíše pokladna u vstupu.</translation>
  </message>
  <message>
   <source>Cancelled after the check-in, and so kept: {rows}</source>
   <translation>Zrušeno až po příchodu, a proto zůstává: {rows}</translation>
  </message>
  <message>
   <source>Cancelled, and so taken off the list: {rows}</source>
   <translation>Zrušeno, a proto se ze seznamu odebere: {rows}</translation>
  </message>
  <message>
   <source>Coloured in, which may mean something: {rows}</source>
   <translation>Označeno barvou, což může něco znamenat: {rows}</translation>
  </message>
  <message>
   <source>Columns not read, which may name more guests: {columns}</source>
   <translation>Nenačtené sloupce, ve kterých mohou být další hosté: {columns}</translation>
  </message>
  <message>
   <source>Columns not read: {columns}</source>
   <translation>Nenačtené sloupce: {columns}</translation>
  </message>
  <message>
   <source>Columns used: {columns}.</source>
   <translation>Použité sloupce: {columns}.</translation>
  </message>
  <message>
   <source>Guests added: {added}. Already here: {known}.</source>
   <translation>Přidáno hostů: {added}. Už zapsaných: {known}.</translation>
  </message>
  <message>
   <source>Hidden and struck-out rows are taken too. To leave them out, save it as xlsx.</source>
   <translation>Načtou se i skryté a přeškrtnuté řádky. Pokud je chcete vynechat, uložte sešit jako xlsx.</translation>
  </message>
  <message>
   <source>Left out as a heading: {rows}</source>
   <translation>Vynecháno jako nadpis: {rows}</translation>
  </message>
  <message>
   <source>Left out as cancelled: {rows}</source>
   <translation>Vynecháno jako zrušené: {rows}</translation>
  </message>
  <message>
   <source>Left out as hidden or filtered away: {rows}</source>
   <translation>Vynecháno jako skryté nebo odfiltrované: {rows}</translation>
  </message>
  <message>
   <source>Left out as struck out: {rows}</source>
   <translation>Vynecháno jako přeškrtnuté: {rows}</translation>
  </message>
  <message>
   <source>Left out for an answer that you unticked: {rows}</source>
   <translation>Vynecháno kvůli odpovědi, u které jste zrušili zaškrtnutí: {rows}</translation>
  </message>
  <message>
   <source>Left out for lack of a name: {rows}</source>
   <translation>Vynecháno, protože chybí jméno: {rows}</translation>
  </message>
  <message>
   <source>Left out, as the same person answered again later: {rows}</source>
   <translation>Vynecháno jako starší odpověď téhož hosta: {rows}</translation>
  </message>
  <message>
   <source>New guests: {added}. Already here: {known}.</source>
   <translation>Nových hostů: {added}. Už zapsaných: {known}.</translation>
  </message>
  <message>
   <source>No column was taken for ticket codes, so tickets will not scan.</source>
   <translation>V žádném sloupci nebyly rozpoznány kódy vstupenek, takže vstupenky nepůjde načíst.</translation>
  </message>
  <message>
   <source>Odd signs in the name: {rows}. If the accents are wrong, choose another encoding (--encoding), or export the list as xlsx.</source>
   <translation>Podivné znaky ve jméně: {rows}. Pokud nesedí háčky a čárky, zvolte jiné kódování (--encoding), nebo seznam exportujte jako xlsx.</translation>
  </message>
  <message>
   <source>Perhaps a double, as a guest of that name has another ticket: {rows}. The cashier can merge them.</source>
   <translation>Možná zapsáno dvakrát, protože host téhož jména má jinou vstupenku: {rows}. Pokladna je může sloučit.</translation>
  </message>
  <message>
   <source>Rows that share a nickname, such as “{nickname}”: {rows}. The hall's screens add a first name to tell them apart.</source>
   <translation>Stejná přezdívka, například „{nickname}“: řádky {rows}. Obrazovky v sále k ní pro rozlišení přidají křestní jméno.</translation>
  </message>
  <message>
   <source>Sheets not read: {sheets}. Import each by itself (--sheet).</source>
   <translation>Nenačtené listy: {sheets}. Každý importujte zvlášť (--sheet).</translation>
  </message>
  <message>
   <source>Taken as a guest, but perhaps a heading: {rows}</source>
   <translation>Bere se jako host, ale může to být nadpis: {rows}</translation>
  </message>
  <message>
   <source>Taken as a guest, though under a heading such as “Waiting list”: {rows}</source>
   <translation>Bere se jako host, i když je pod nadpisem typu „Náhradníci“: {rows}</translation>
  </message>
  <message>
   <source>Taken as coming, though the status or answer is unclear: {rows}</source>
   <translation>Počítá se s účastí, i když stav nebo odpověď nejsou jasné: {rows}</translation>
  </message>
  <message>
   <source>The buyer's name is used: {rows}</source>
   <translation>Použije se jméno objednatele: {rows}</translation>
  </message>
  <message>
   <source>The guest gets a new ticket in place of the old: {rows}</source>
   <translation>Host dostane novou vstupenku místo staré: {rows}</translation>
  </message>
  <message>
   <source>The same name has answered more than once, with no e-mail to tell whether it is one person: {rows}</source>
   <translation>Pod stejným jménem je víc odpovědí a bez e-mailu nelze poznat, zda jde o jednoho člověka: {rows}</translation>
  </message>
  <message>
   <source>The ticket has passed to another name: {rows}</source>
   <translation>Vstupenka přešla na jiné jméno: {rows}</translation>
  </message>
  <message>
   <source>The ticket stays with a guest of another name: {rows}</source>
   <translation>Vstupenka zůstává hostovi jiného jména: {rows}</translation>
  </message>
  <message>
   <source>Ticket codes too short to work as badges: {n}</source>
   <translation>Kódy vstupenek příliš krátké na to, aby sloužily jako visačka: {n}</translation>
  </message>
  <message>
   <source>Unclear</source>
   <translation>Nejasné</translation>
  </message>
  <message>
   <source>With a companion: {rows}. The cashier registers companions at the door.</source>
   <translation>S doprovodem: {rows}. Doprovod zapíše pokladna u vstupu.</translation>
  </message>
  <message>
   <source>You left out: {rows}</source>
   <translation>Vynechali jste: {rows}</translation>
  </message>
  <message>
   <source>add-on</source>
   <translation>doplněk</translation>
  </message>
  <message>
   <source>buyer</source>
   <translation>objednatel</translation>
  </message>
  <message>
   <source>crew</source>
   <translation>posádka</translation>
  </message>
  <message>
   <source>e-mail</source>
   <translation>e-mail</translation>
  </message>
  <message>
   <source>name</source>
   <translation>jméno</translation>
  </message>
  <message>
   <source>nickname</source>
   <translation>přezdívka</translation>
  </message>
  <message numerus="yes">
   <source>rows {rows}</source>
   <translation>
    <numerusform>řádek {rows}</numerusform>
    <numerusform>řádky {rows}</numerusform>
    <numerusform>řádky {rows}</numerusform>
   </translation>
  </message>
  <message>
   <source>status</source>
   <translation>stav</translation>
  </message>
  <message>
   <source>ticket</source>
   <translation>vstupenka</translation>
  </message>
  <message>
   <source>“{text}”</source>
   <translation>„{text}“</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/workbook list_damaged</name>
  <message>
   <source>The file is damaged, or is not a workbook. Save it again as xlsx.</source>
   <translation>Soubor je poškozený, nebo to není sešit. Uložte ho znovu jako xlsx.</translation>
  </message>
 </context>
 <context>
  <name>office/guest_list/workbook list_locked</name>
  <message>
   <source>The workbook has a password. Save a copy without it.</source>
   <translation>Sešit je chráněn heslem. Uložte kopii bez hesla.</translation>
  </message>
 </context>
 <context>
  <name>office/rehearsal nobody_can_play</name>
  <message>
   <source>None of the guests can play these games.</source>
   <translation>Tyto hry nemůže hrát žádný z hostů.</translation>
  </message>
 </context>
 <context>
  <name>office/rehearsal not_on_offer</name>
  <message>
   <source>The rules in force offer none of these games.</source>
   <translation>Platná pravidla žádnou z těchto her nenabízejí.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/auction bid_too_low</name>
  <message>
   <source>A bid must be above {credits}.</source>
   <translation>Nabídka musí být vyšší než {credits}.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/chip_tables name_taken</name>
  <message>
   <source>Another table has this name.</source>
   <translation>Tento název už má jiný stůl.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/chip_tables needs_name</name>
  <message>
   <source>Give the table a name.</source>
   <translation>Dejte stolu název.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/chip_tables no_such_table</name>
  <message>
   <source>This table is no longer on the list.</source>
   <translation>Tento stůl už v seznamu není.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/chip_tables table_counted</name>
  <message>
   <source>This table has a float or a count, so it stays.</source>
   <translation>Stůl už má zapsané žetony, a proto ho nelze odebrat.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/chip_tables too_many_tables</name>
  <message>
   <source>There may be {most} such tables at most.</source>
   <translation>Takových stolů může být nejvýše {most}.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/closing names_erased</name>
  <message>
   <source>The names are erased, so the evening stays closed.</source>
   <translation>Jména jsou vymazána, takže večer zůstane uzavřený.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/closing prizes_sold</name>
  <message>
   <source>Prizes have been sold. Undo those sales before reopening the evening.</source>
   <translation>Už se prodaly ceny. Než večer znovu otevřete, zrušte jejich prodej.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/closing prizes_won</name>
  <message>
   <source>Prizes have been given out. Start the show over before reopening the evening.</source>
   <translation>Ceny už jsou rozdané. Než večer znovu otevřete, zvolte na stránce Projekce „Začít znovu“.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/closing stage_stale</name>
  <message>
   <source>The stage has just been changed at another desk.</source>
   <translation>Fázi právě změnila jiná pokladna.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/diplomas diplomas_too_soon</name>
  <message>
   <source>Diplomas are printed once the evening is closed.</source>
   <translation>Diplomy se tisknou až po uzavření večera.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/practice</name>
  <message>
   <source>{name} came in on the spare {code}</source>
   <translation>{name}: příchod na náhradní visačku {code}</translation>
  </message>
  <message>
   <source>{name} got another ticket</source>
   <translation>{name}: přidána další vstupenka</translation>
  </message>
  <message>
   <source>{name} got the spare {code}</source>
   <translation>{name}: vydána náhradní visačka {code}</translation>
  </message>
  <message>
   <source>{name} got {code} for a lost badge</source>
   <translation>{name}: ztracená visačka nahrazena visačkou {code}</translation>
  </message>
  <message>
   <source>{name} was removed</source>
   <translation>{name}: odebrání hosta</translation>
  </message>
  <message>
   <source>{other} was merged into {name}</source>
   <translation>{name}: sloučení s hostem {other}</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes bad_place</name>
  <message>
   <source>Give a place from 1 to {most}.</source>
   <translation>Zadejte místo od 1 do {most}.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes below_price</name>
  <message>
   <source>The least price is {price}.</source>
   <translation>Nejnižší částka je {price}.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes needs_name</name>
  <message>
   <source>Give the prize a name.</source>
   <translation>Zadejte název ceny.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes no_such_honour</name>
  <message>
   <source>There is no such honour.</source>
   <translation>Takové ocenění není.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes no_such_prize</name>
  <message>
   <source>This prize is no longer on the list.</source>
   <translation>Tato cena už v seznamu není.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes not_closed</name>
  <message>
   <source>Prizes are sold once the evening is closed.</source>
   <translation>Ceny se prodávají až po uzavření večera.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes not_for_sale</name>
  <message>
   <source>This prize is not for sale.</source>
   <translation>Tato cena není na prodej.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes prize_sold</name>
  <message>
   <source>This prize has been sold already.</source>
   <translation>Tato cena už je prodaná.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes prize_unsold</name>
  <message>
   <source>This prize has not been sold.</source>
   <translation>Tato cena není prodaná.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes prize_won</name>
  <message>
   <source>This prize has been given out in the show.</source>
   <translation>Tato cena už byla při vyhlášení udělena.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/prizes too_many_prizes</name>
  <message>
   <source>There may be {most} prizes at most.</source>
   <translation>Cen může být nejvýše {most}.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/rule_log rules_stale</name>
  <message>
   <source>The rules have just been changed at another desk. Check them again.</source>
   <translation>Pravidla právě změnila jiná pokladna. Znovu je zkontrolujte.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/show no_such_step</name>
  <message>
   <source>This step is no longer in the show.</source>
   <translation>Tento krok už v programu není.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/show show_not_closed</name>
  <message>
   <source>The show begins once the evening is closed.</source>
   <translation>Vyhlášení začne, až bude večer uzavřený.</translation>
  </message>
 </context>
 <context>
  <name>office/requests/show show_stale</name>
  <message>
   <source>The show has just been moved on at another desk.</source>
   <translation>Vyhlášení právě posunul někdo u jiné pokladny.</translation>
  </message>
 </context>
 <context>
  <name>office/rules_guide</name>
  <message>
   <source>No</source>
   <translation>Ne</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Ano</translation>
  </message>
 </context>
 <context>
  <name>office/sheets bad_delimiter</name>
  <message>
   <source>The delimiter must be one sign, such as , or ;</source>
   <translation>Oddělovač musí být jeden znak, například , nebo ;</translation>
  </message>
 </context>
 <context>
  <name>office/sheets not_a_sheet</name>
  <message>
   <source>{path}: the name must end in .csv or .xlsx.</source>
   <translation>{path}: název musí končit na .csv nebo .xlsx.</translation>
  </message>
 </context>
 <context>
  <name>office/show_wording</name>
  <message>
   <source>Auction</source>
   <translation>Dražba</translation>
  </message>
  <message>
   <source>First place</source>
   <translation>První místo</translation>
  </message>
  <message>
   <source>For sale from {price}</source>
   <translation>Na prodej od {price}</translation>
  </message>
  <message>
   <source>Place {n}</source>
   <translation>{n}. místo</translation>
  </message>
  <message>
   <source>Podium</source>
   <translation>Stupně vítězů</translation>
  </message>
  <message>
   <source>Raffle</source>
   <translation>Tombola</translation>
  </message>
  <message>
   <source>Second place</source>
   <translation>Druhé místo</translation>
  </message>
  <message>
   <source>Thanks</source>
   <translation>Poděkování</translation>
  </message>
  <message>
   <source>The board</source>
   <translation>Žebříček</translation>
  </message>
  <message>
   <source>Third place</source>
   <translation>Třetí místo</translation>
  </message>
  <message>
   <source>{place} among the crews</source>
   <translation>{place} mezi posádkami</translation>
  </message>
 </context>
 <context>
  <name>office/times bad_time</name>
  <message>
   <source>Write the time like 23:30.</source>
   <translation>Čas napište jako 23:30.</translation>
  </message>
 </context>
 <context>
  <name>office/verify/audit</name>
  <message>
   <source>Guest {guest} has entries, and is missing.</source>
   <translation>Host {guest} má záznamy, ale v seznamu chybí.</translation>
  </message>
  <message>
   <source>Round {round} is listed wrongly.</source>
   <translation>Kolo {round} je v seznamu vedeno chybně.</translation>
  </message>
  <message>
   <source>Round {round} was not reversed in full.</source>
   <translation>Kolo {round} nebylo stornováno celé.</translation>
  </message>
  <message>
   <source>The balance of {account} differs from its entries.</source>
   <translation>Zůstatek účtu {account} neodpovídá jeho pohybům.</translation>
  </message>
  <message>
   <source>The credits of guest {guest} do not add up.</source>
   <translation>Kredity hosta {guest} nesouhlasí.</translation>
  </message>
  <message>
   <source>The database's guards against edited entries have been removed.</source>
   <translation>Z databáze někdo odstranil ochranu proti úpravám záznamů.</translation>
  </message>
  <message>
   <source>The end of the journal of {station} is missing.</source>
   <translation>Chybí konec deníku stanoviště {station}.</translation>
  </message>
  <message>
   <source>The game card of guest {guest} does not add up.</source>
   <translation>Herní karta hosta {guest} nesouhlasí.</translation>
  </message>
  <message>
   <source>The guests who hold {award} are not those who got it.</source>
   <translation>Odměnu {award} nemají zapsanou ti hosté, kteří ji dostali.</translation>
  </message>
  <message>
   <source>The journal of {station} was changed at entry {seq}.</source>
   <translation>Deník stanoviště {station} byl změněn u záznamu {seq}.</translation>
  </message>
  <message>
   <source>The ledger differs from entry {seq} of {station}.</source>
   <translation>Účetní kniha se liší od záznamu {seq} stanoviště {station}.</translation>
  </message>
  <message>
   <source>The ledger holds entries that are not in the journal.</source>
   <translation>V účetní knize jsou pohyby, které nejsou v deníku.</translation>
  </message>
  <message>
   <source>The packs of guest {guest} do not add up.</source>
   <translation>Balíčky hosta {guest} nesouhlasí.</translation>
  </message>
  <message>
   <source>{account} is overdrawn.</source>
   <translation>Účet {account} je přečerpán.</translation>
  </message>
 </context>
 <context>
  <name>office/verify/booking_audit</name>
  <message>
   <source>A booking of guest {guest} was not undone in full.</source>
   <translation>Zápis hosta {guest} nebyl vrácen celý.</translation>
  </message>
  <message>
   <source>An entry of guest {guest} undoes no booking.</source>
   <translation>Storno u hosta {guest} nepatří k žádnému zápisu.</translation>
  </message>
  <message>
   <source>Guest {guest} was merged or removed, and left something behind.</source>
   <translation>Host {guest} byl sloučen nebo odebrán, ale něco po něm zůstalo.</translation>
  </message>
 </context>
 <context>
  <name>office/verify/honour_audit</name>
  <message>
   <source>The honours of guest {guest} do not add up.</source>
   <translation>Ocenění hosta {guest} nesouhlasí.</translation>
  </message>
 </context>
 <context>
  <name>office/verify/verify</name>
  <message>
   <source>The table's journal differs from the bank's copy of it.</source>
   <translation>Deník stolu se liší od své kopie v bance.</translation>
  </message>
 </context>
 <context>
  <name>refusal disk_full</name>
  <message>
   <source>The disk is full. Nothing was changed: free some space and try again.</source>
   <translation>Disk je plný. Nic se nezměnilo: uvolněte místo a zkuste to znovu.</translation>
  </message>
 </context>
 <context>
  <name>refusal file_error</name>
  <message>
   <source>{path} cannot be used ({detail}).</source>
   <translation>{path} nelze použít ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>refusal is_a_folder</name>
  <message>
   <source>{path} is a folder, and a file is needed.</source>
   <translation>{path} je složka, ale je potřeba soubor.</translation>
  </message>
 </context>
 <context>
  <name>refusal no_permission</name>
  <message>
   <source>{path} is read-only, or open in another program.</source>
   <translation>Soubor {path} je jen pro čtení, nebo je otevřený v jiném programu.</translation>
  </message>
 </context>
 <context>
  <name>refusal no_such_file</name>
  <message>
   <source>{path}: there is no such file or folder.</source>
   <translation>{path}: takový soubor ani složka neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/examples</name>
  <message>
   <source>Best costume</source>
   <translation>Nejlepší kostým</translation>
  </message>
  <message>
   <source>Black hole</source>
   <translation>Černá díra</translation>
  </message>
  <message>
   <source>Came in costume</source>
   <translation>Účast v kostýmu</translation>
  </message>
  <message>
   <source>Costume prize</source>
   <translation>Soutěž kostýmů</translation>
  </message>
  <message>
   <source>Impulse</source>
   <translation>Impulzní pohon</translation>
  </message>
  <message>
   <source>Neutral zone</source>
   <translation>Neutrální zóna</translation>
  </message>
  <message>
   <source>Quiz</source>
   <translation>Kvíz</translation>
  </message>
  <message>
   <source>Red alert</source>
   <translation>Červený poplach</translation>
  </message>
  <message>
   <source>Right answer</source>
   <translation>Správná odpověď</translation>
  </message>
  <message>
   <source>Warp speed</source>
   <translation>Warp</translation>
  </message>
  <message>
   <source>Wheel of fortune</source>
   <translation>Kolo štěstí</translation>
  </message>
  <message>
   <source>Wrong answer</source>
   <translation>Špatná odpověď</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game</name>
  <message>
   <source>Attractions</source>
   <translation>Atrakce</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game needs_badge</name>
  <message>
   <source>This attraction needs a badge.</source>
   <translation>Na tuto atrakci je potřeba visačka.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game no_stake</name>
  <message>
   <source>This attraction takes no stake.</source>
   <translation>Na této atrakci se nesází.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game no_such_attraction</name>
  <message>
   <source>There is no attraction {name}.</source>
   <translation>Atrakce {name} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game no_such_mode</name>
  <message>
   <source>This game is not played that way.</source>
   <translation>Takto se tato hra nehraje.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game no_such_outcome</name>
  <message>
   <source>The attraction has no such outcome.</source>
   <translation>Atrakce takový výsledek nemá.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/game plays_capped</name>
  <message>
   <source>The guest has had all their turns at “{name}” ({cap}).</source>
   <translation>Host už na atrakci „{name}“ vyčerpal všechny pokusy ({cap}).</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/guide</name>
  <message>
   <source>A prize (+) comes on top.</source>
   <translation>Odměna (+) se přidává navíc.</translation>
  </message>
  <message>
   <source>A return (×) includes the stake; without one, the stake is lost.</source>
   <translation>Výplata (×) zahrnuje sázku; kde žádná není, sázka propadá.</translation>
  </message>
  <message>
   <source>A wheel of fortune, a quiz, a costume prize. Give every outcome a weight, and the laptop draws a wheel.</source>
   <translation>Kolo štěstí, kvíz, soutěž kostýmů. Když dáte každému výsledku váhu, notebook nakreslí kolo.</translation>
  </message>
  <message>
   <source>Guests can expect to win at {names}, as often as they like.</source>
   <translation>Hosté tu v průměru vydělají, a to kolikrát chtějí: {names}.</translation>
  </message>
  <message>
   <source>It needs a badge.</source>
   <translation>Je potřeba visačka.</translation>
  </message>
  <message>
   <source>One turn can lift a guest in the standings by {n}. A cap on turns bounds the total.</source>
   <translation>Jeden pokus může hostovi v žebříčku přidat {n}. Celkový zisk omezíte počtem pokusů.</translation>
  </message>
  <message>
   <source>They can lift one guest in the standings by {n} at most.</source>
   <translation>Jednomu hostovi mohou v žebříčku přidat nejvýš {n}.</translation>
  </message>
  <message>
   <source>Your own attractions</source>
   <translation>Vaše vlastní atrakce</translation>
  </message>
  <message>
   <source>{name} gives {n} a turn on average.</source>
   <translation>{name} dává průměrně {n} za pokus.</translation>
  </message>
  <message>
   <source>{name} has no weights; a turn gains {n} at most.</source>
   <translation>{name} nemá váhy; jeden pokus vynese nejvýš {n}.</translation>
  </message>
  <message>
   <source>{name} returns {share}.</source>
   <translation>{name} vrací {share}.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings attraction_count</name>
  <message>
   <source>There may be {most} attractions.</source>
   <translation>Atrakcí může být nejvýš {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings bad_name</name>
  <message>
   <source>A name is one line of 1 to {most} characters.</source>
   <translation>Název je jeden řádek o 1 až {most} znacích.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings half_free</name>
  <message>
   <source>Give both stake limits, or neither for a free one.</source>
   <translation>Zadejte nejnižší i nejvyšší sázku, nebo žádnou, má-li být zdarma.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings in_attraction</name>
  <message>
   <source>{name}: {reason}</source>
   <translation>{name}: {reason}</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings name_twice</name>
  <message>
   <source>“{name}” is there twice.</source>
   <translation>Název „{name}“ je tu dvakrát.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings nothing_staked</name>
  <message>
   <source>Nothing is staked here, so “{name}” can only pay a prize.</source>
   <translation>Tady se nesází, takže výsledek „{name}“ může vyplácet jen pevnou odměnu.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/settings outcome_count</name>
  <message>
   <source>An attraction has 1 to {most} outcomes.</source>
   <translation>Atrakce má 1 až {most} výsledků.</translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/story</name>
  <message>
   <source>Step up and try your luck</source>
   <translation>Přistupte a zkuste štěstí</translation>
  </message>
  <message>
   <source>{name} is in</source>
   <translation>Hraje {name}</translation>
  </message>
  <message numerus="yes">
   <source>{n} guests are in</source>
   <translation>
    <numerusform>Hraje {n} host</numerusform>
    <numerusform>Hrají {n} hosté</numerusform>
    <numerusform>Hraje {n} hostů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/attractions/wording</name>
  <message>
   <source>Chance</source>
   <translation>Šance</translation>
  </message>
  <message>
   <source>Free to play.</source>
   <translation>Zdarma.</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>Výsledek</translation>
  </message>
  <message>
   <source>Pays</source>
   <translation>Vyplácí</translation>
  </message>
  <message>
   <source>Stake {least}–{most}.</source>
   <translation>Sázka {least}–{most}.</translation>
  </message>
  <message>
   <source>Stake {n}.</source>
   <translation>Sázka {n}.</translation>
  </message>
  <message numerus="yes">
   <source>{n} turns for each guest.</source>
   <translation>
    <numerusform>{n} pokus na hosta.</numerusform>
    <numerusform>{n} pokusy na hosta.</numerusform>
    <numerusform>{n} pokusů na hosta.</numerusform>
   </translation>
  </message>
  <message>
   <source>{why}, no prize</source>
   <translation>{why}, bez odměny</translation>
  </message>
  <message>
   <source>{why}, prize {n}</source>
   <translation>{why}, odměna {n}</translation>
  </message>
  <message>
   <source>{why}, prize {n} for a stake of {stake}</source>
   <translation>{why}, odměna {n} za sázku {stake}</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/game</name>
  <message>
   <source>Blackjack</source>
   <translation>Blackjack</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/game cards_dealt</name>
  <message>
   <source>The cards are dealt. Wait for the next round.</source>
   <translation>Karty jsou rozdány. Počkejte na další kolo.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/game wrong_order</name>
  <message>
   <source>The deal must name each player who has staked, once.</source>
   <translation>Rozdání musí zahrnout každého hráče se sázkou právě jednou.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/guide</name>
  <message>
   <source>A return includes the stake.</source>
   <translation>Výplata zahrnuje i sázku.</translation>
  </message>
  <message>
   <source>Anything else against the croupier's blackjack</source>
   <translation>Cokoli jiného proti krupiérovu blackjacku</translation>
  </message>
  <message>
   <source>Blackjack against the croupier's blackjack</source>
   <translation>Blackjack proti krupiérovu blackjacku</translation>
  </message>
  <message>
   <source>Blackjack: an ace and a ten-value card, as dealt</source>
   <translation>Blackjack: eso a karta za deset hned z rozdání</translation>
  </message>
  <message>
   <source>Cards set aside</source>
   <translation>Odložené karty</translation>
  </message>
  <message>
   <source>Computed over every hand of a fresh shoe, with best play and doubles counted.</source>
   <translation>Spočteno přes všechna rozdání z plného zásobníku, při nejlepší hře a včetně zdvojení.</translation>
  </message>
  <message>
   <source>Croupier stands on</source>
   <translation>Krupiér stojí na</translation>
  </message>
  <message>
   <source>Decks in the shoe</source>
   <translation>Balíčků v zásobníku</translation>
  </message>
  <message>
   <source>Decks in the shoe: {decks}. Cards set aside unseen at each shuffle: {aside}.</source>
   <translation>Balíčků v zásobníku: {decks}. Karet odložených naslepo při každém míchání: {aside}.</translation>
  </message>
  <message>
   <source>Each has 52 cards. The shoe is shuffled between rounds only.</source>
   <translation>Každý má 52 karet. Míchá se jen mezi koly.</translation>
  </message>
  <message>
   <source>Equal totals</source>
   <translation>Stejný součet</translation>
  </message>
  <message>
   <source>Guest loses</source>
   <translation>Host prohrává</translation>
  </message>
  <message>
   <source>Guests climb or fall in the standings by steps: one hand gains {n} at most.</source>
   <translation>Jedna hra vynese nejvýš {n}.</translation>
  </message>
  <message>
   <source>Hand</source>
   <comment>of cards</comment>
   <translation>Karty v ruce</translation>
  </message>
  <message>
   <source>Higher than the croupier, or the croupier busts</source>
   <translation>Víc než krupiér, nebo krupiér přetáhne</translation>
  </message>
  <message>
   <source>Hit, stand, or double on the first two cards and take exactly one more. There is no split, insurance or surrender.</source>
   <translation>Vezměte si kartu, stůjte, nebo s prvními dvěma kartami zdvojte a dostanete právě jednu další. Dělit, pojistit ani vzdát se nelze.</translation>
  </message>
  <message>
   <source>Left out unseen at each shuffle, so that the shoe cannot be counted.</source>
   <translation>Při každém míchání jdou skrytě stranou, aby se karty nedaly počítat.</translation>
  </message>
  <message>
   <source>Lower than the croupier, or over 21</source>
   <translation>Méně než krupiér, nebo přes 21</translation>
  </message>
  <message>
   <source>Open hands</source>
   <translation>Otevřené karty</translation>
  </message>
  <message>
   <source>Ordinary win</source>
   <translation>Běžná výhra</translation>
  </message>
  <message>
   <source>Picture cards count 10. An ace counts 11, or 1 if that would bust the hand.</source>
   <translation>Obrázky platí 10. Eso platí 11, a pokud byste tím přetáhli, jen 1.</translation>
  </message>
  <message>
   <source>Returns</source>
   <translation>Výplaty</translation>
  </message>
  <message>
   <source>Stake {least} to {most}, and get closer to 21 than the croupier without going over.</source>
   <translation>Vsaďte {least} až {most} a dostaňte se k 21 blíž než krupiér, ale ne přes.</translation>
  </message>
  <message>
   <source>The croupier draws below this total, and stands on it even when it is soft.</source>
   <translation>Pod tímto součtem krupiér táhne; na něm stojí, i když počítá eso za 11.</translation>
  </message>
  <message>
   <source>The croupier draws below {total} and stands from there on, with an ace too.</source>
   <translation>Krupiér táhne, dokud nemá {total}; pak stojí, a to i s esem.</translation>
  </message>
  <message>
   <source>The players' cards are dealt face up. A croupier may switch it at the table.</source>
   <translation>Hráči dostávají karty lícem nahoru. Krupiér to může u stolu přepnout.</translation>
  </message>
  <message>
   <source>The return for an ace and a ten-value card as the first two.</source>
   <translation>Výplata za eso a desítkovou kartu v prvních dvou kartách.</translation>
  </message>
  <message>
   <source>The return for beating the croupier, with a 21 of three or more cards too.</source>
   <translation>Výplata za výhru nad krupiérem, i s 21 ze tří a více karet.</translation>
  </message>
  <message>
   <source>What happens when the guest and the croupier have the same total.</source>
   <translation>Co se stane, když má host stejný součet jako krupiér.</translation>
  </message>
  <message>
   <source>Your cards are dealt face up.</source>
   <translation>Karty dostáváte lícem nahoru.</translation>
  </message>
  <message>
   <source>Your cards lie face down. Show a bust or a blackjack at once.</source>
   <translation>Své karty máte zakryté. Přetažení nebo blackjack ukažte hned.</translation>
  </message>
  <message>
   <source>the stake is lost</source>
   <translation>sázka propadá</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/judge croupier_must_draw</name>
  <message>
   <source>The croupier has {total} and must draw.</source>
   <translation>Krupiér má {total} a musí táhnout.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/judge croupier_stands</name>
  <message>
   <source>The croupier draws no more cards.</source>
   <translation>Krupiér už další kartu netáhne.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/judge double_takes_one</name>
  <message>
   <source>A double takes exactly one card.</source>
   <translation>Po zdvojení se bere právě jedna karta.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/judge hand_over</name>
  <message>
   <source>No card is drawn to a natural, or after a bust.</source>
   <translation>K blackjacku ani po přetažení se další karta nebere.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/lesson</name>
  <message>
   <source>A jack, queen or king is 10, an ace 1 or 11. 21 at once is blackjack, and returns {n}×.</source>
   <translation>Kluk, dáma a král jsou za 10, eso za 1 či 11. Blackjack, 21 ze dvou karet, vrací {n}×.</translation>
  </message>
  <message>
   <source>Add up your cards. Get closer to 21 than the croupier, but do not go over.</source>
   <translation>Sečtěte své karty. Dostaňte se k 21 blíž než krupiér, ale nepřetáhněte.</translation>
  </message>
  <message>
   <source>The croupier plays last, and must draw to {n} or more.</source>
   <translation>Krupiér hraje poslední a musí brát, dokud nemá aspoň {n}.</translation>
  </message>
  <message>
   <source>To double is twice the stake, for one last card.</source>
   <translation>Kdo zdvojí sázku, dostane už jen jednu kartu.</translation>
  </message>
  <message>
   <source>{name} beats the croupier. A stake of {stake} comes back as {returned}.</source>
   <translation>{name} poráží krupiéra. Za sázku {stake} dostane zpět {returned}.</translation>
  </message>
  <message>
   <source>{name} takes a card at {had}, and stands at {has}.</source>
   <translation>{name} má {had} a bere kartu. Na {has} už stojí.</translation>
  </message>
  <message>
   <source>{name} takes another card: {n} is over 21, and loses.</source>
   <translation>{name} si vezme další kartu: {n} je přes 21, prohrává.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/play cannot_double</name>
  <message>
   <source>A double takes {stake} more, and the player has {credits}.</source>
   <translation>Na zdvojení je potřeba ještě {stake}, hráč má {credits}.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/play double_too_late</name>
  <message>
   <source>A double is on the first two cards only.</source>
   <translation>Zdvojit lze jen s prvními dvěma kartami.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/play hole_card_early</name>
  <message>
   <source>Only a natural is shown before the players are done.</source>
   <translation>Než hráči dohrají, odkrývá krupiér kartu jen při blackjacku.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/play natural_ruled_out</name>
  <message>
   <source>The croupier has said that there is no natural.</source>
   <translation>Krupiér už potvrdil, že blackjack nemá.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/settings too_large</name>
  <message>
   <source>It must be at most {most}.</source>
   <translation>Smí být nejvýše {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/shoe card_used_up</name>
  <message>
   <source>The shoe has no more of the card {card}.</source>
   <translation>Další karta {card} už v zásobníku není.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/shoe wrong_shoe</name>
  <message>
   <source>This shoe cannot be dealt from.</source>
   <translation>Z tohoto zásobníku nelze rozdávat.</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/story</name>
  <message>
   <source>Cards on the table</source>
   <translation>Karty na stůl</translation>
  </message>
  <message>
   <source>Get closer to 21 than the croupier, but do not go over.</source>
   <translation>Dostaňte se k 21 blíž než krupiér, ale nepřetáhněte.</translation>
  </message>
  <message>
   <source>Place your bets</source>
   <translation>Vsaďte si, prosím</translation>
  </message>
  <message>
   <source>The cards are dealt</source>
   <translation>Rozdávají se karty</translation>
  </message>
  <message>
   <source>The croupier busts with {n}</source>
   <translation>Krupiér přetáhl: {n}</translation>
  </message>
  <message>
   <source>The croupier has blackjack</source>
   <translation>Krupiér má blackjack</translation>
  </message>
  <message>
   <source>The croupier has {n}</source>
   <translation>Krupiér má {n}</translation>
  </message>
  <message>
   <source>The croupier has {n}…</source>
   <translation>Krupiér má {n}…</translation>
  </message>
  <message>
   <source>The croupier shows {n}</source>
   <translation>Krupiér má zatím {n}</translation>
  </message>
  <message>
   <source>The croupier's turn</source>
   <translation>Hraje krupiér</translation>
  </message>
  <message>
   <source>and must draw</source>
   <translation>a musí brát dál</translation>
  </message>
  <message>
   <source>and turns the hidden card</source>
   <translation>a otáčí skrytou kartu</translation>
  </message>
  <message>
   <source>{mine} against the croupier's {n}</source>
   <translation>Má {mine}, krupiér zatím {n}</translation>
  </message>
  <message>
   <source>{name}: another card?</source>
   <translation>{name}: další kartu?</translation>
  </message>
  <message>
   <source>{n} so far</source>
   <translation>Zatím {n}</translation>
  </message>
 </context>
 <context>
  <name>rules/blackjack/wording</name>
  <message>
   <source>Both blackjack</source>
   <translation>Oba blackjack</translation>
  </message>
  <message>
   <source>Bust</source>
   <translation>Přes</translation>
  </message>
  <message>
   <source>Lost</source>
   <comment>blackjack</comment>
   <translation>Prohra</translation>
  </message>
  <message>
   <source>Tied</source>
   <comment>blackjack</comment>
   <translation>Remíza</translation>
  </message>
  <message>
   <source>Won</source>
   <comment>blackjack</comment>
   <translation>Výhra</translation>
  </message>
  <message>
   <source>the croupier busts</source>
   <translation>krupiér přetáhl</translation>
  </message>
  <message>
   <source>the croupier's blackjack</source>
   <translation>krupiérův blackjack</translation>
  </message>
  <message>
   <source>{mine} against {theirs}</source>
   <translation>{mine} proti {theirs}</translation>
  </message>
  <message>
   <source>{result} (marked)</source>
   <translation>{result} (označeno)</translation>
  </message>
  <message>
   <source>{why}, doubled</source>
   <translation>{why}, zdvojeno</translation>
  </message>
 </context>
 <context>
  <name>rules/cards no_such_card</name>
  <message>
   <source>There is no card {card}.</source>
   <translation>Karta {card} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/catalogue no_such_game</name>
  <message>
   <source>There is no game {game}.</source>
   <translation>Hra {game} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks bad_amount</name>
  <message>
   <source>The amount must be from 1 to {most}.</source>
   <translation>Částka musí být od 1 do {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks cannot_afford</name>
  <message>
   <source>The least stake is {least}, and the player has {credits}.</source>
   <translation>Nejnižší sázka je {least} a hráč má {credits}.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks needs_badge</name>
  <message>
   <source>This game needs a badge.</source>
   <translation>K této hře je potřeba visačka.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks needs_coupon</name>
  <message>
   <source>Another pack takes a coupon from the darts.</source>
   <translation>Na další balíček je potřeba kupón ze šipek.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks not_now</name>
  <message>
   <source>That cannot be done at this point of the round.</source>
   <translation>To v této části kola nejde.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks out_of_turn</name>
  <message>
   <source>It is another player's turn.</source>
   <translation>Na řadě je jiný hráč.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks someone_throwing</name>
  <message>
   <source>Another guest is throwing.</source>
   <translation>Právě hází jiný host.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks stake_too_high</name>
  <message>
   <source>The largest stake is {most}.</source>
   <translation>Nejvyšší sázka je {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks stake_too_low</name>
  <message>
   <source>The least stake is {least}.</source>
   <translation>Nejnižší sázka je {least}.</translation>
  </message>
 </context>
 <context>
  <name>rules/checks table_full</name>
  <message>
   <source>The table is full (seats: {seats}).</source>
   <translation>Stůl je plný (počet míst: {seats}).</translation>
  </message>
 </context>
 <context>
  <name>rules/checks unfinished</name>
  <message>
   <source>The round is not finished.</source>
   <translation>Kolo není dohrané.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts</name>
  <message>
   <source>A disputed throw counts the lower of its two values.</source>
   <translation>U sporného hodu platí nižší z obou hodnot.</translation>
  </message>
  <message>
   <source>A guest may try any number of times.</source>
   <translation>Pokusů může být libovolně mnoho.</translation>
  </message>
  <message>
   <source>A guest who holds a coupon, or has drawn all their packs, may not throw.</source>
   <translation>Kdo už má kupón nebo vyčerpal všechny balíčky, házet nesmí.</translation>
  </message>
  <message>
   <source>A total of {n} or more wins a coupon for a starter pack.</source>
   <translation>Součet {n} a více vyhrává kupón na startovací balíček.</translation>
  </message>
  <message>
   <source>Darts</source>
   <translation>Šipky</translation>
  </message>
  <message>
   <source>Darts are free, for a guest with a badge who has no credits and no chips left.</source>
   <translation>Šipky jsou zdarma pro hosta s visačkou, kterému nezbyly kredity ani žetony.</translation>
  </message>
  <message>
   <source>Double, the outer ring</source>
   <translation>Double, vnější mezikruží</translation>
  </message>
  <message>
   <source>Field</source>
   <comment>darts</comment>
   <translation>Pole</translation>
  </message>
  <message>
   <source>Free, and for a starter pack: nothing is staked.</source>
   <translation>Zdarma a o startovací balíček: nic se nesází.</translation>
  </message>
  <message>
   <source>Inner bull</source>
   <translation>Vnitřní střed</translation>
  </message>
  <message>
   <source>It brings a broke guest back, and decides no prize.</source>
   <translation>Vracejí do hry hosty bez kreditů a o cenách nerozhodují.</translation>
  </message>
  <message>
   <source>Magnetic darts</source>
   <translation>Magnetické šipky</translation>
  </message>
  <message>
   <source>Outer bull</source>
   <translation>Vnější střed</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Body</translation>
  </message>
  <message>
   <source>Points to win</source>
   <translation>Bodů k výhře</translation>
  </message>
  <message>
   <source>Single</source>
   <translation>Single</translation>
  </message>
  <message>
   <source>The best three darts</source>
   <translation>Nejlepší tři šipky</translation>
  </message>
  <message>
   <source>The sharpshooter</source>
   <translation>Ostrostřelec</translation>
  </message>
  <message>
   <source>Their points are added up.</source>
   <translation>Jejich body se sčítají.</translation>
  </message>
  <message>
   <source>This total, or more, wins a coupon for a starter pack.</source>
   <translation>Alespoň tento součet vyhrává kupón na startovací balíček.</translation>
  </message>
  <message numerus="yes">
   <source>Throw {n} darts from 3 metres.</source>
   <translation>
    <numerusform>Hází se {n} šipka ze 3 metrů.</numerusform>
    <numerusform>Házejí se {n} šipky ze 3 metrů.</numerusform>
    <numerusform>Hází se {n} šipek ze 3 metrů.</numerusform>
   </translation>
  </message>
  <message>
   <source>Throws in a round</source>
   <translation>Hodů v kole</translation>
  </message>
  <message>
   <source>Triple, the inner ring</source>
   <translation>Triple, vnitřní mezikruží</translation>
  </message>
  <message>
   <source>Who may throw</source>
   <translation>Kdo smí házet</translation>
  </message>
 </context>
 <context>
  <name>rules/darts chips_out</name>
  <message>
   <source>The guest drew chips worth {chips}. Confirm that they are gone.</source>
   <translation>Host si vybral žetony za {chips}. Potvrďte, že už žádné nemá.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts holds_coupon</name>
  <message>
   <source>The guest holds a coupon. Send them to the cashier.</source>
   <translation>Host už má kupón. Pošlete ho k pokladně.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts no_such_field</name>
  <message>
   <source>The board has no {field}.</source>
   <translation>Pole {field} na terči není.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts not_broke</name>
  <message>
   <source>Darts are for guests with no credits, and this one has {credits}.</source>
   <translation>Šipky jsou jen pro hosty bez kreditů. Zůstatek hosta: {credits}.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts out_of_reach</name>
  <message>
   <source>The best possible total is {best}.</source>
   <translation>Nejvyšší možný součet je {best}.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts_lesson</name>
  <message>
   <source>Out of credits? Darts are free, and can win you a new starter pack.</source>
   <translation>Došly vám kredity? Šipky jsou zdarma a hraje se o nový startovací balíček.</translation>
  </message>
  <message>
   <source>The outer ring doubles a number, and the inner one triples it.</source>
   <translation>Ve vnějším kruhu platí číslo dvakrát, ve vnitřním třikrát.</translation>
  </message>
  <message numerus="yes">
   <source>You throw {n} darts at a real board, and need {target} points in all.</source>
   <translation>
    <numerusform>Na skutečný terč hodíte {n} šipku a potřebujete {target}.</numerusform>
    <numerusform>Na skutečný terč hodíte {n} šipky a potřebujete dohromady {target}.</numerusform>
    <numerusform>Na skutečný terč hodíte {n} šipek a potřebujete dohromady {target}.</numerusform>
   </translation>
  </message>
  <message>
   <source>{name} has {n}, and wins a coupon. The cashier gives a pack for it.</source>
   <translation>{name} má {n} a vyhrává kupón. Na pokladně za něj dostane balíček.</translation>
  </message>
 </context>
 <context>
  <name>rules/darts_story</name>
  <message>
   <source>Back in the game</source>
   <translation>Zpátky ve hře</translation>
  </message>
  <message>
   <source>No coupon this time. Another try is free.</source>
   <translation>Tentokrát bez kupónu. Další pokus je zdarma.</translation>
  </message>
  <message>
   <source>Out of credits? Throw {n} or more for a new pack.</source>
   <translation>Došly vám kredity? Hoďte aspoň {n} a máte nový balíček.</translation>
  </message>
  <message>
   <source>Who throws next?</source>
   <translation>Kdo si hodí teď?</translation>
  </message>
  <message>
   <source>a coupon</source>
   <translation>kupón</translation>
  </message>
  <message>
   <source>short by {n}</source>
   <translation>chybělo {n}</translation>
  </message>
  <message>
   <source>{name} gets a new starter pack at the cashier</source>
   <translation>{name} dostane u pokladny nový startovací balíček</translation>
  </message>
  <message>
   <source>{name} has enough</source>
   <translation>{name} už má dost bodů</translation>
  </message>
  <message>
   <source>{name} needs {n}</source>
   <translation>{name} potřebuje {n}</translation>
  </message>
  <message>
   <source>{name} throws</source>
   <translation>Hází {name}</translation>
  </message>
  <message numerus="yes">
   <source>{n} darts left</source>
   <translation>
    <numerusform>Zbývá {n} šipka</numerusform>
    <numerusform>Zbývají {n} šipky</numerusform>
    <numerusform>Zbývá {n} šipek</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} points</source>
   <translation>
    <numerusform>{n} bod</numerusform>
    <numerusform>{n} body</numerusform>
    <numerusform>{n} bodů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/dice/figures</name>
  <message>
   <source>Academy</source>
   <translation>Akademie</translation>
  </message>
  <message>
   <source>Admiral</source>
   <translation>Admirál</translation>
  </message>
  <message>
   <source>Away team</source>
   <translation>Výsadek</translation>
  </message>
  <message>
   <source>Captain</source>
   <translation>Kapitán</translation>
  </message>
  <message>
   <source>Commander</source>
   <translation>Komandér</translation>
  </message>
  <message>
   <source>Fleet</source>
   <translation>Flotila</translation>
  </message>
  <message>
   <source>Full deck</source>
   <translation>Plná paluba</translation>
  </message>
  <message>
   <source>Nacelles</source>
   <translation>Gondoly</translation>
  </message>
  <message>
   <source>Triples</source>
   <translation>Samé trojky</translation>
  </message>
  <message>
   <source>five alike and a higher die</source>
   <translation>pět stejných a jedna vyšší</translation>
  </message>
  <message>
   <source>four alike</source>
   <translation>čtyři stejné</translation>
  </message>
  <message>
   <source>one of each number</source>
   <translation>od každého čísla jedna</translation>
  </message>
  <message>
   <source>six alike</source>
   <translation>šest stejných</translation>
  </message>
  <message>
   <source>three alike</source>
   <translation>tři stejné</translation>
  </message>
  <message>
   <source>three alike and a pair</source>
   <translation>trojice a jiná dvojice</translation>
  </message>
  <message>
   <source>three different pairs</source>
   <translation>tři různé dvojice</translation>
  </message>
  <message>
   <source>triple, lower pair, lowest single</source>
   <translation>trojice, nižší pár, ještě nižší kostka</translation>
  </message>
  <message>
   <source>two different triples</source>
   <translation>dvě různé trojice</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/figures no_such_figure</name>
  <message>
   <source>There is no figure {figure}.</source>
   <translation>Figura {figure} neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/game</name>
  <message>
   <source>Dice</source>
   <translation>Kostky</translation>
  </message>
  <message>
   <source>The collector</source>
   <translation>Sběratel</translation>
  </message>
  <message>
   <source>The most dice figures</source>
   <translation>Nejvíc figur v kostkách</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/game card_changed</name>
  <message>
   <source>The guest's card has changed since, so the jackpot would come out wrong.</source>
   <translation>Herní karta hosta se mezitím změnila, takže by jackpot nevyšel správně.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/game card_complete</name>
  <message>
   <source>The guest has completed their card. Dice is over.</source>
   <translation>Host má herní kartu hotovou a kostky už nehraje.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/game won_since</name>
  <message>
   <source>The guest has won this figure in a later round.</source>
   <translation>Tuto figuru host získal v pozdějším kole.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/guide</name>
  <message>
   <source>A full card can lift a guest in the standings by {n}.</source>
   <translation>Plná karta může hostovi v žebříčku přidat {n}.</translation>
  </message>
  <message>
   <source>A guest's first rounds are expected to win.</source>
   <translation>V prvních kolech host v průměru vydělá.</translation>
  </message>
  <message>
   <source>A return includes the stake. Dice that a figure does not need may show anything.</source>
   <translation>Výplata zahrnuje i sázku. Na kostkách, které figura nepotřebuje, může být cokoli.</translation>
  </message>
  <message>
   <source>A round wins one figure. If the dice fit several, you choose.</source>
   <translation>V jednom kole získáte jednu figuru. Odpovídá-li kostkám více figur, vyberete si.</translation>
  </message>
  <message>
   <source>Any dice may be held between throws.</source>
   <translation>Mezi hody lze odložit kterékoli kostky.</translation>
  </message>
  <message>
   <source>Each figure pays once. The card follows your badge all evening.</source>
   <translation>Každá figura se vyplácí jednou. Karta patří k vaší visačce celý večer.</translation>
  </message>
  <message>
   <source>Exact, for a fresh card and best play. The chance of a figure is then up to {hit}, and it falls as the card fills.</source>
   <translation>Přesně, pro novou kartu a nejlepší hru. Šance na figuru je pak až {hit} a klesá, jak se karta plní.</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Figura</translation>
  </message>
  <message>
   <source>Figures</source>
   <translation>Figury</translation>
  </message>
  <message>
   <source>Hold any dice between throws, throw held ones again, or stop early.</source>
   <translation>Mezi hody můžete kostky odkládat, vracet je do hry, nebo skončit dřív.</translation>
  </message>
  <message>
   <source>Jackpot</source>
   <translation>Jackpot</translation>
  </message>
  <message>
   <source>Paid once, for the last open figure on a guest's card.</source>
   <translation>Vyplácí se jednou, za poslední volnou figuru na herní kartě.</translation>
  </message>
  <message>
   <source>Stake {least} to {most} on throwing a figure that is still open on your card.</source>
   <translation>Vsaďte {least} až {most} na to, že hodíte figuru, která vám na kartě ještě chybí.</translation>
  </message>
  <message>
   <source>The last open figure also wins the jackpot of {jackpot}, and ends dice for you.</source>
   <translation>Poslední figura přináší navíc jackpot {jackpot} a kostky tím pro vás končí.</translation>
  </message>
  <message>
   <source>The return for 1 2 3 4 5 6.</source>
   <translation>Výplata za 1 2 3 4 5 6.</translation>
  </message>
  <message>
   <source>The return for a triple, a lower pair and a still lower single.</source>
   <translation>Výplata za trojici, nižší dvojici a ještě nižší číslo.</translation>
  </message>
  <message>
   <source>The return for at least four alike.</source>
   <translation>Výplata za alespoň čtyři stejná čísla.</translation>
  </message>
  <message>
   <source>The return for at least three alike.</source>
   <translation>Výplata za alespoň tři stejná čísla.</translation>
  </message>
  <message>
   <source>The return for five alike and a higher sixth.</source>
   <translation>Výplata za pět stejných čísel a vyšší šesté.</translation>
  </message>
  <message>
   <source>The return for six alike.</source>
   <translation>Výplata za šest stejných čísel.</translation>
  </message>
  <message>
   <source>The return for three alike and two alike of another number.</source>
   <translation>Výplata za trojici a dvojici jiného čísla.</translation>
  </message>
  <message>
   <source>The return for three pairs of three different numbers.</source>
   <translation>Výplata za tři dvojice různých čísel.</translation>
  </message>
  <message>
   <source>The return for two triples of different numbers.</source>
   <translation>Výplata za dvě trojice různých čísel.</translation>
  </message>
  <message>
   <source>What to throw</source>
   <translation>Co hodit</translation>
  </message>
  <message>
   <source>Whoever skips dice starts behind.</source>
   <translation>Kdo si kostky nezahraje, je v nevýhodě.</translation>
  </message>
  <message numerus="yes">
   <source>You have six dice and {n} throws.</source>
   <translation>
    <numerusform>Máte šest kostek a {n} hod.</numerusform>
    <numerusform>Máte šest kostek a {n} hody.</numerusform>
    <numerusform>Máte šest kostek a {n} hodů.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/dice/lesson</name>
  <message>
   <source>Cross off all nine, and win {n} more.</source>
   <translation>Za všech devět dostanete {n} navíc.</translation>
  </message>
  <message>
   <source>Each figure pays you only once.</source>
   <translation>Za každou figuru vyhrajete jen jednou.</translation>
  </message>
  <message>
   <source>Four alike are the {figure}: {stake} × {multiple} = {returned}. No figure, no win.</source>
   <translation>Čtyři stejná čísla, to je {figure}: {stake} × {multiple} = {returned}. Bez figury sázka propadá.</translation>
  </message>
  <message>
   <source>Tap the dice that you want to keep, here the fives. Throw the others again.</source>
   <translation>Klepněte na kostky, které si necháte, tady na pětky. Ostatními hoďte znovu.</translation>
  </message>
  <message>
   <source>Three alike are a figure already.</source>
   <translation>Už tři stejná čísla jsou figura.</translation>
  </message>
  <message>
   <source>Throw six dice for one of the nine figures on your card.</source>
   <translation>Hoďte šesti kostkami některou z devíti figur na své kartě.</translation>
  </message>
  <message numerus="yes">
   <source>You have {n} throws.</source>
   <translation>
    <numerusform>Máte {n} hod.</numerusform>
    <numerusform>Máte {n} hody.</numerusform>
    <numerusform>Máte {n} hodů.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/dice/play figure_crossed</name>
  <message>
   <source>That figure is already crossed off.</source>
   <translation>Tato figura už je odškrtnutá.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/play figure_not_thrown</name>
  <message>
   <source>The dice do not fit that figure.</source>
   <translation>Kostky této figuře neodpovídají.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/play held_die_moved</name>
  <message>
   <source>A held die keeps its number.</source>
   <translation>Odložená kostka své číslo nemění.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/play not_six_dice</name>
  <message>
   <source>A throw is six dice, each from 1 to 6.</source>
   <translation>Hod tvoří šest kostek, každá od 1 do 6.</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/story</name>
  <message>
   <source>Already on the card</source>
   <translation>Tato figura už je na kartě</translation>
  </message>
  <message>
   <source>No figure</source>
   <translation>Bez figury</translation>
  </message>
  <message>
   <source>No winner this time</source>
   <translation>Tentokrát bez výhry</translation>
  </message>
  <message>
   <source>On the table: {n}</source>
   <translation>Na stole: {n}</translation>
  </message>
  <message>
   <source>Only {figure} is missing for the jackpot</source>
   <translation>K jackpotu chybí už jen {figure}</translation>
  </message>
  <message>
   <source>Take it, or throw again?</source>
   <translation>Brát, nebo házet dál?</translation>
  </message>
  <message>
   <source>Throw six dice for a figure. Collect all nine, and win {n}.</source>
   <translation>Hoďte šesti kostkami figuru. Nasbírejte všech devět a vyhrajete {n}.</translation>
  </message>
  <message>
   <source>Throw {n} of {count}</source>
   <translation>Hod {n}/{count}</translation>
  </message>
  <message>
   <source>{name}: no figure yet</source>
   <translation>{name}: zatím bez figury</translation>
  </message>
 </context>
 <context>
  <name>rules/dice/wording</name>
  <message>
   <source>already on the card</source>
   <translation>už je na kartě</translation>
  </message>
  <message>
   <source>no figure</source>
   <translation>bez figury</translation>
  </message>
 </context>
 <context>
  <name>rules/game limits_crossed</name>
  <message>
   <source>The least stake is above the largest.</source>
   <translation>Nejnižší sázka je vyšší než nejvyšší.</translation>
  </message>
 </context>
 <context>
  <name>rules/game wrong_setting</name>
  <message>
   <source>{key}: {reason}</source>
   <translation>{key}: {reason}</translation>
  </message>
 </context>
 <context>
  <name>rules/guide</name>
  <message>
   <source>A guest with fewer credits cannot enter a round.</source>
   <translation>Host, který má méně kreditů, do kola nevstoupí.</translation>
  </message>
  <message>
   <source>Guests can expect to win here.</source>
   <translation>Tady hosté v průměru vydělávají.</translation>
  </message>
  <message>
   <source>Largest stake</source>
   <translation>Nejvyšší sázka</translation>
  </message>
  <message>
   <source>Least stake</source>
   <translation>Nejnižší sázka</translation>
  </message>
  <message>
   <source>The most that one guest may stake on one round.</source>
   <translation>Kolik nejvíc smí jeden host vsadit v jednom kole.</translation>
  </message>
 </context>
 <context>
  <name>rules/hologram_odds</name>
  <message>
   <source>A full table of them can lose {n} in one hand. At Tribbles they stake nothing, and a guest's odds are the same as among people.</source>
   <translation>Plný stůl hologramů může v jedné partii prohrát až {n}. U Tribblů nic nesázejí a host má stejné vyhlídky jako mezi lidmi.</translation>
  </message>
  <message>
   <source>At poker they cost the house up to {budget} at each table, and the hand that crosses it.</source>
   <translation>V pokeru na nich kasino prodělá u každého stolu nejvýš {budget}, plus ztrátu z partie, ve které se tato mez překročí.</translation>
  </message>
  <message>
   <source>{n} a table</source>
   <translation>{n} na stůl</translation>
  </message>
 </context>
 <context>
  <name>rules/holograms</name>
  <message>
   <source>a bluffer</source>
   <translation>blafař</translation>
  </message>
  <message>
   <source>bold</source>
   <translation>odvážný</translation>
  </message>
  <message>
   <source>careful</source>
   <translation>opatrný</translation>
  </message>
 </context>
 <context>
  <name>rules/holograms hologram_twice</name>
  <message>
   <source>A hologram plays in one seat only.</source>
   <translation>Hologram hraje jen na jednom místě.</translation>
  </message>
 </context>
 <context>
  <name>rules/holograms holograms_alone</name>
  <message>
   <source>Holograms play only with a guest. Seat one first.</source>
   <translation>Hologramy hrají jen s hostem. Nejdřív nějakého usaďte.</translation>
  </message>
 </context>
 <context>
  <name>rules/holograms holograms_forbidden</name>
  <message>
   <source>The house rules allow no holograms tonight.</source>
   <translation>Pravidla dnes hologramy nedovolují.</translation>
  </message>
 </context>
 <context>
  <name>rules/holograms holograms_on_screen</name>
  <message>
   <source>Holograms cannot hold real cards. They play on screen.</source>
   <translation>Hologram skutečné karty neudrží. Hraje jen na obrazovce.</translation>
  </message>
 </context>
 <context>
  <name>rules/honours</name>
  <message>
   <source>The explorer</source>
   <translation>Průzkumník</translation>
  </message>
  <message>
   <source>The greatest comeback</source>
   <translation>Fénix večera</translation>
  </message>
  <message>
   <source>The greatest win</source>
   <translation>Největší výhra</translation>
  </message>
  <message>
   <source>The most credits among those who needed a second pack</source>
   <translation>Nejvíc kreditů po návratu z nuly</translation>
  </message>
  <message>
   <source>The most credits gained in one round</source>
   <translation>Nejvíc kreditů získaných v jednom kole</translation>
  </message>
  <message>
   <source>The most different games played</source>
   <translation>Nejvíc vyzkoušených her</translation>
  </message>
 </context>
 <context>
  <name>rules/house bad_denominations bad_values</name>
  <message>
   <source>They must start at 1 and rise.</source>
   <translation>Hodnoty musí začínat jedničkou a stoupat.</translation>
  </message>
 </context>
 <context>
  <name>rules/house chip_twice</name>
  <message>
   <source>Give each value of chip once.</source>
   <translation>Každou hodnotu žetonu uveďte jen jednou.</translation>
  </message>
 </context>
 <context>
  <name>rules/house key_too_deep</name>
  <message>
   <source>The key on line {line} of the rules file has more than {most} parts.</source>
   <translation>Klíč na řádku {line} souboru s pravidly má víc než {most} částí.</translation>
  </message>
 </context>
 <context>
  <name>rules/house no_such_chip</name>
  <message>
   <source>There is no chip of {value}.</source>
   <translation>Žeton s hodnotou {value} v pravidlech není.</translation>
  </message>
 </context>
 <context>
  <name>rules/house pack_chips_differ</name>
  <message>
   <source>The chips of a pack add up to {worth}, but a pack holds {credits}.</source>
   <translation>Žetony v balíčku dávají dohromady {worth}, ale balíček má mít {credits}.</translation>
  </message>
 </context>
 <context>
  <name>rules/house rules_curly_quotes</name>
  <message>
   <source>Line {line} of the rules file has curly quotation marks. Use straight ones, as in "text".</source>
   <translation>Na řádku {line} souboru s pravidly jsou typografické uvozovky. Použijte rovné, například "text".</translation>
  </message>
 </context>
 <context>
  <name>rules/house rules_empty</name>
  <message>
   <source>The rules file holds no settings.</source>
   <translation>V souboru s pravidly není žádné nastavení.</translation>
  </message>
 </context>
 <context>
  <name>rules/house rules_not_text</name>
  <message>
   <source>This is not a text file. Save the rules as plain text.</source>
   <translation>Tohle není textový soubor. Uložte pravidla jako prostý text.</translation>
  </message>
 </context>
 <context>
  <name>rules/house rules_not_toml</name>
  <message>
   <source>The rules file is not valid TOML at line {line} ({detail}).</source>
   <translation>Soubor s pravidly není na řádku {line} platný TOML ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>rules/house rules_too_new</name>
  <message>
   <source>The rules file is from a newer version of the program.</source>
   <translation>Soubor s pravidly je z novější verze programu.</translation>
  </message>
 </context>
 <context>
  <name>rules/house unknown_key</name>
  <message>
   <source>There is no such key.</source>
   <translation>Takový klíč neexistuje.</translation>
  </message>
 </context>
 <context>
  <name>rules/house_guide</name>
  <message>
   <source>A crew's score is the sum of the credits of this many of its richest members.</source>
   <translation>Kolik nejbohatších členů posádky se sčítá do jejího skóre.</translation>
  </message>
  <message>
   <source>A hologram starts every hand of poker with these, from the house.</source>
   <translation>S tolika kredity kasina začíná hologram každou partii pokeru.</translation>
  </message>
  <message>
   <source>A larger exchange of chips has to be confirmed.</source>
   <translation>Větší výměnu žetonů je nutné potvrdit.</translation>
  </message>
  <message>
   <source>An idle seat then sends its credits home. 0 means never.</source>
   <translation>Nečinné místo pak pošle kredity zpět do peněženky. 0 znamená nikdy.</translation>
  </message>
  <message>
   <source>Ask for the badge</source>
   <translation>Ptát se na visačku</translation>
  </message>
  <message>
   <source>Ask twice above</source>
   <translation>Znovu se zeptat nad</translation>
  </message>
  <message>
   <source>At a joined table, seating by name needs the last three characters of the badge.</source>
   <translation>U připojeného stolu vyžaduje usazení podle jména poslední tři znaky visačky.</translation>
  </message>
  <message>
   <source>Budget of a table</source>
   <translation>Rozpočet stolu</translation>
  </message>
  <message>
   <source>Chip values</source>
   <translation>Hodnoty žetonů</translation>
  </message>
  <message>
   <source>Chips</source>
   <translation>Žetony</translation>
  </message>
  <message>
   <source>Chips in a pack</source>
   <translation>Žetony v balíčku</translation>
  </message>
  <message>
   <source>Credits for a hand</source>
   <translation>Kredity na partii</translation>
  </message>
  <message>
   <source>Credits in a pack</source>
   <translation>Kreditů v balíčku</translation>
  </message>
  <message>
   <source>Every pack is handed over as chips, unless the cashier says otherwise.</source>
   <translation>Každý balíček se vydává v žetonech, pokud pokladní neurčí jinak.</translation>
  </message>
  <message>
   <source>How many of each the cashier hands over. Leave all empty for the fewest chips.</source>
   <translation>Kolik kterých žetonů pokladna vydá. Necháte-li vše prázdné, vydá jich co nejméně.</translation>
  </message>
  <message>
   <source>Idle minutes</source>
   <translation>Minut nečinnosti</translation>
  </message>
  <message>
   <source>May take seats</source>
   <translation>Smějí hrát</translation>
  </message>
  <message>
   <source>Members who count</source>
   <translation>Započítaní členové</translation>
  </message>
  <message>
   <source>On screen, the laptop may play free seats at Tribbles and both pokers.</source>
   <translation>Při hře na obrazovce může notebook hrát za volná místa u Tribblů a obou pokerů.</translation>
  </message>
  <message>
   <source>Once a table's holograms are this far down, they play no more poker there.</source>
   <translation>Jakmile hologramy u stolu prohrají tolik, poker tam už nehrají.</translation>
  </message>
  <message>
   <source>Packs as chips</source>
   <translation>Balíčky v žetonech</translation>
  </message>
  <message>
   <source>Packs for one guest</source>
   <translation>Balíčků na hosta</translation>
  </message>
  <message>
   <source>Paper coupons</source>
   <translation>Papírové kupóny</translation>
  </message>
  <message>
   <source>Real chips</source>
   <translation>Skutečné žetony</translation>
  </message>
  <message>
   <source>Seats</source>
   <translation>Místa</translation>
  </message>
  <message>
   <source>Starter packs</source>
   <translation>Startovací balíčky</translation>
  </message>
  <message>
   <source>The cashier honours a darts coupon that no laptop has seen.</source>
   <translation>Pokladna uzná i kupón ze šipek, který neprošel žádným notebookem.</translation>
  </message>
  <message>
   <source>The first comes with registration. Each later one costs a darts coupon.</source>
   <translation>První je při registraci. Každý další stojí kupón ze šipek.</translation>
  </message>
  <message>
   <source>The values of the real chips, rising from 1.</source>
   <translation>Hodnoty skutečných žetonů, vzestupně od 1.</translation>
  </message>
  <message>
   <source>What one starter pack holds.</source>
   <translation>Kolik obsahuje jeden startovací balíček.</translation>
  </message>
  <message>
   <source>Without them, nobody is asked for a float, and the cashier gives no chips.</source>
   <translation>Bez nich se nezadává počáteční stav a pokladna žetony nevydává.</translation>
  </message>
 </context>
 <context>
  <name>rules/judge line_too_long</name>
  <message>
   <source>A line has at most {most} characters.</source>
   <translation>Řádek smí mít nejvýše {most} znaků.</translation>
  </message>
 </context>
 <context>
  <name>rules/judge not_json</name>
  <message>
   <source>The line is not JSON ({detail}).</source>
   <translation>Řádek není JSON ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>rules/judge not_utf8</name>
  <message>
   <source>The line is not UTF-8 text.</source>
   <translation>Řádek není text v kódování UTF-8.</translation>
  </message>
 </context>
 <context>
  <name>rules/judging player_twice</name>
  <message>
   <source>{name} is in the round twice.</source>
   <translation>{name} je v kole dvakrát.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting must_call</name>
  <message>
   <source>There is a bet to call, so the player cannot check.</source>
   <translation>Je třeba dorovnat sázku, nelze dát check.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting no_raising</name>
  <message>
   <source>There is one bet a round: call or fold.</source>
   <translation>V každém kole je jen jedna sázka: dorovnejte, nebo složte.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting nobody_to_answer</name>
  <message>
   <source>No other player could answer a bet.</source>
   <translation>Na sázku už nemá kdo odpovědět.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting nothing_to_call</name>
  <message>
   <source>There is nothing to call.</source>
   <translation>Není co dorovnávat.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting nothing_to_raise</name>
  <message>
   <source>The player has nothing left to raise with.</source>
   <translation>Na zvýšení už nezbývají kredity.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting raise_out_of_range</name>
  <message>
   <source>A bet or raise is from 1 to {most}.</source>
   <translation>Vsadit nebo zvýšit lze o 1 až {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/betting raise_over_stack</name>
  <message>
   <source>The player can add only {most}.</source>
   <translation>Přihodit lze už jen {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/chips all_folded</name>
  <message>
   <source>At least one player must still be in the hand.</source>
   <translation>Aspoň jeden hráč musí zůstat ve hře.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/dealing no_such_slot</name>
  <message>
   <source>Only the five cards of the hand can be changed, once each.</source>
   <translation>Měnit lze jen pět karet v ruce, každou jednou.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/draw</name>
  <message>
   <source>Draw poker</source>
   <translation>Poker</translation>
  </message>
  <message>
   <source>Five-card draw</source>
   <translation>Poker (Five card draw)</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/draw blinds_crossed</name>
  <message>
   <source>The small blind is above the big blind.</source>
   <translation>Small blind je vyšší než big blind.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/game hand_under_way</name>
  <message>
   <source>A hand is under way. Wait for the next one.</source>
   <translation>Partie už běží. Počkejte na další.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/guide</name>
  <message>
   <source>A guest climbs the standings only by what the others at the table lose.</source>
   <translation>Host v žebříčku stoupá jen o to, co ostatní u stolu prohrají.</translation>
  </message>
  <message>
   <source>A player who cannot cover a bet is all in, and wins from each of the others only as much as they put in themselves. What nobody matched goes back.</source>
   <translation>Kdo nemá na dorovnání, je all in a od každého soupeře může vyhrát nejvýš tolik, kolik činí jeho vlastní vklad. Co nikdo nedorovná, se vrací.</translation>
  </message>
  <message>
   <source>All five cards break ties, and suits never do. Equal hands share the pot.</source>
   <translation>Při shodě rozhoduje všech pět karet, barvy nikdy. Stejně silné kombinace se o pot dělí.</translation>
  </message>
  <message>
   <source>Ante</source>
   <translation>Ante</translation>
  </message>
  <message>
   <source>Anyone may bet and raise in every round.</source>
   <translation>V každém kole smí sázet a zvyšovat kdokoli.</translation>
  </message>
  <message>
   <source>Betting</source>
   <translation>Sázení</translation>
  </message>
  <message>
   <source>Big blind</source>
   <translation>Big blind</translation>
  </message>
  <message>
   <source>Bonus</source>
   <translation>Bonus</translation>
  </message>
  <message>
   <source>Bonuses need two people in the hand, and a hologram gets none.</source>
   <translation>Bonusy platí, jen když partii hrají aspoň dva lidé. Hologram je nedostává.</translation>
  </message>
  <message>
   <source>Credits from the house for everyone who shows this hand, even if it is beaten.</source>
   <translation>Kredity od kasina pro každého, kdo tuto kombinaci ukáže, i když s ní prohraje.</translation>
  </message>
  <message>
   <source>Either one bet a round with no raising, or anyone may bet and raise.</source>
   <translation>Buď jedna sázka v kole bez zvyšování, nebo smí sázet a zvyšovat každý.</translation>
  </message>
  <message>
   <source>Five shared cards follow: the flop of three, the turn and the river. There is a betting round before the flop and after each, always from the left of the button. A hand is the best five of the seven cards.</source>
   <translation>Následuje pět společných karet: tři na flopu, turn a river. Sází se před flopem a po každém vyložení, vždy od hráče po levici buttonu. Počítá se nejlepších pět karet ze sedmi.</translation>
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
   <source>Hands, from the best</source>
   <translation>Kombinace od nejsilnější</translation>
  </message>
  <message>
   <source>Largest raise</source>
   <translation>Nejvyšší příhoz</translation>
  </message>
  <message>
   <source>One bet</source>
   <translation>Jedna sázka</translation>
  </message>
  <message>
   <source>One bet or raise adds from 1 to {most}. The croupier may add a bonus to the pot.</source>
   <translation>Jeden příhoz je od 1 do {most}. Krupiér smí do potu přidat bonus.</translation>
  </message>
  <message>
   <source>Open betting</source>
   <translation>Volné sázení</translation>
  </message>
  <message>
   <source>Players win from each other, and bonuses give each up to {credits} credits a hand on average. One rare hand can lift a guest in the standings by {n}.</source>
   <translation>Hráči vyhrávají jeden od druhého a bonusy každému přidají v průměru až {credits} kreditu za partii. Jedna vzácná kombinace může hostovi v žebříčku přidat {n}.</translation>
  </message>
  <message>
   <source>Poker hand</source>
   <translation>Kombinace</translation>
  </message>
  <message>
   <source>Royal flush</source>
   <translation>Královská barva</translation>
  </message>
  <message>
   <source>Small blind</source>
   <translation>Small blind</translation>
  </message>
  <message>
   <source>Straight flush</source>
   <translation>Postupka v barvě</translation>
  </message>
  <message>
   <source>The bonuses alone pay more than the big blind.</source>
   <translation>Samotné bonusy vynesou víc než big blind.</translation>
  </message>
  <message>
   <source>The first forced bet. It moves one seat to the left after each hand.</source>
   <translation>První povinná sázka. Po každé partii se posune o místo doleva.</translation>
  </message>
  <message>
   <source>The forced bet that everyone pays. There are no blinds.</source>
   <translation>Povinná sázka, kterou platí každý. Blindy se nehrají.</translation>
  </message>
  <message>
   <source>The hand</source>
   <translation>Partie</translation>
  </message>
  <message>
   <source>The house pays a bonus to everyone who shows a hand that earns one, beaten or not. A winner by folds may show to claim it.</source>
   <translation>Kasino vyplatí bonus každému, kdo ukáže bonusovou kombinaci, i když s ní prohraje. Komu všichni složili, může ji ukázat také.</translation>
  </message>
  <message>
   <source>The last player left wins without showing. Otherwise the best hand takes the pot.</source>
   <translation>Kdo zůstane ve hře jako poslední, vyhrává a karty ukazovat nemusí. Jinak bere pot nejsilnější kombinace.</translation>
  </message>
  <message>
   <source>The most that one bet or raise may add. The croupier may set another.</source>
   <translation>Kolik nejvíc smí přidat jedna sázka či příhoz. Krupiér může určit jinak.</translation>
  </message>
  <message>
   <source>The player left of the big blind starts both betting rounds. Between them, each player changes up to five cards.</source>
   <translation>Obě kola sázek otevírá hráč po levici big blindu. Mezi nimi si každý smí vyměnit až pět karet.</translation>
  </message>
  <message>
   <source>The pot goes back to the players, of whom the croupier is one.</source>
   <translation>Pot se vrací hráčům, mezi které patří i krupiér.</translation>
  </message>
  <message>
   <source>The pot goes back to the players. Bonuses add {credits} ± {error} credits a hand for one who always draws for them (simulated).</source>
   <translation>Pot se vrací hráčům. Kdo vždy mění karty kvůli bonusům, získá navíc {credits} ± {error} kreditu za partii (simulace).</translation>
  </message>
  <message>
   <source>The second forced bet, which everyone has to match to stay in.</source>
   <translation>Druhá povinná sázka; kdo chce hrát, musí ji dorovnat.</translation>
  </message>
  <message>
   <source>There is one bet a round and no raising: the others call or fold. Before the flop only the first player may bet. Later, a check passes that right on.</source>
   <translation>V každém kole je jediná sázka a nezvyšuje se: ostatní dorovnají, nebo složí. Před flopem smí vsadit jen první hráč. Později se checkem právo vsadit předává dál.</translation>
  </message>
  <message>
   <source>Two to eight players get five cards each. The small blind is {small} and the big blind {big}; both move one seat to the left after each hand.</source>
   <translation>Hrají dva až osm hráčů, každý s pěti kartami. Small blind je {small} a big blind {big}; oba se po každé partii posunou o místo doleva.</translation>
  </message>
  <message>
   <source>Two to ten play, the croupier among them. Everyone pays an ante of {ante} and gets two cards. There are no blinds.</source>
   <translation>Hrají dva až deset hráčů včetně krupiéra. Každý vloží povinnou sázku {ante} a dostane dvě karty. Blindy nejsou.</translation>
  </message>
  <message>
   <source>Way of betting</source>
   <translation>Způsob sázení</translation>
  </message>
  <message>
   <source>What it is</source>
   <translation>Co to je</translation>
  </message>
  <message>
   <source>{share} + {credits} a hand</source>
   <translation>{share} + {credits} za partii</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/holdem</name>
  <message>
   <source>Hold'em</source>
   <translation>Hold'em</translation>
  </message>
  <message>
   <source>Texas hold'em</source>
   <translation>Texas hold'em</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/judge no_such_action</name>
  <message>
   <source>An action is a player, then check, call, fold, or raise and an amount.</source>
   <translation>Tah je hráč a za ním check, call, fold, nebo raise s částkou.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/lesson</name>
  <message>
   <source>Everyone gets five secret cards. All that is bet goes in the middle, the pot.</source>
   <translation>Každý dostane pět tajných karet. Všechny sázky jdou doprostřed, do potu.</translation>
  </message>
  <message>
   <source>Everyone puts {n} in the middle, the pot, and gets two secret cards.</source>
   <translation>Každý dá {n} doprostřed, do potu, a dostane dvě tajné karty.</translation>
  </message>
  <message>
   <source>Five cards for everyone come in three steps. Bet after each, or check.</source>
   <translation>Natřikrát se vyloží pět společných karet. Pokaždé můžete vsadit.</translation>
  </message>
  <message>
   <source>Five hearts, a flush, beat two pairs. {name} takes the pot of {n}.</source>
   <translation>Pět srdcí, tedy barva, přebíjí dva páry. {name} bere pot {n}.</translation>
  </message>
  <message>
   <source>Keep three kings, change two</source>
   <translation>Tři krále nechat, dvě vyměnit</translation>
  </message>
  <message>
   <source>On the table</source>
   <translation>Na stole</translation>
  </message>
  <message>
   <source>Once in a hand, tap the cards that you want to change. Keep those that go together.</source>
   <translation>Jednou za partii klepněte na karty, které chcete vyměnit. Ty, co jdou k sobě, si nechte.</translation>
  </message>
  <message>
   <source>The best hand takes the pot. These are the hands, from the best.</source>
   <translation>Pot bere nejlepší kombinace. Takhle jdou za sebou od nejvyšší.</translation>
  </message>
  <message>
   <source>The house adds {n}.</source>
   <translation>Kasino přidává {n}.</translation>
  </message>
  <message>
   <source>Then bet, or check: wait for free. After a bet the others pay as much, raise, or fold.</source>
   <translation>Pak vsaďte, nebo dejte check a zdarma počkejte. Po sázce ostatní dorovnají, zvýší, nebo složí.</translation>
  </message>
  <message>
   <source>Three and two alike, a full house: {name} takes {n}.</source>
   <translation>Trojice a dvojice, full house: {name} bere {n}.</translation>
  </message>
  <message>
   <source>Two new cards</source>
   <translation>Dvě nové karty</translation>
  </message>
  <message>
   <source>Two players must open with {small} and {big}. Pay {big} too, and you stay in.</source>
   <translation>Dva hráči povinně vsadí {small} a {big}. Kdo dorovná na {big}, hraje dál.</translation>
  </message>
  <message>
   <source>With no bet, check: wait for free.</source>
   <translation>Když nikdo nevsadil, můžete dát check: zdarma počkat.</translation>
  </message>
  <message>
   <source>Your hand is the best five of your two cards and those on the table.</source>
   <translation>Počítá se nejlepších pět z vašich dvou karet a z těch na stole.</translation>
  </message>
  <message>
   <source>{name} bets {n}. The others pay as much, or fold.</source>
   <translation>{name} sází {n}. Ostatní dorovnají, nebo složí.</translation>
  </message>
  <message>
   <source>{name} bets {n}. The others pay as much, raise, or fold.</source>
   <translation>{name} sází {n}. Ostatní dorovnají, zvýší, nebo složí.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/seating bonus_out_of_range</name>
  <message>
   <source>A bonus is from 1 to {most}.</source>
   <translation>Bonus může být od 1 do {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/seating no_credits</name>
  <message>
   <source>The player has no credits.</source>
   <translation>Hráč nemá žádné kredity.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/seating place_shared</name>
  <message>
   <source>Two players cannot share a seat.</source>
   <translation>Dva hráči nemohou sedět na jednom místě.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/seating too_few_players</name>
  <message>
   <source>Poker needs at least two players.</source>
   <translation>Poker potřebuje aspoň dva hráče.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown bonus_out_of_order</name>
  <message>
   <source>A hand that beats or equals one with a bonus earns a bonus at least as high.</source>
   <translation>Kdo porazí nebo vyrovná kombinaci s bonusem, má aspoň stejný bonus.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown card_twice</name>
  <message>
   <source>The card {card} is already on the table.</source>
   <translation>Karta {card} už je na stole.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown no_such_bonus</name>
  <message>
   <source>That hand earns no bonus in this game.</source>
   <translation>Za tuto kombinaci v této hře není bonus.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown pot_unranked</name>
  <message>
   <source>A pot has no winner yet: choose the next best hand.</source>
   <translation>Jeden z potů ještě nemá vítěze: vyberte další nejlepší kombinaci.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown ranked_twice</name>
  <message>
   <source>A hand has only one place in the ranking.</source>
   <translation>Každý hráč smí být v pořadí jen jednou.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown ranking_contradicts</name>
  <message>
   <source>The ranking disagrees with the cards that were entered.</source>
   <translation>Pořadí nesouhlasí se zadanými kartami.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/showdown wrong_card_count</name>
  <message>
   <source>Cards needed: {count}, given: {given}.</source>
   <translation>Potřebný počet karet: {count}, zadáno: {given}.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/state not_in_hand</name>
  <message>
   <source>That player is not in the hand.</source>
   <translation>Tento hráč není ve hře.</translation>
  </message>
 </context>
 <context>
  <name>rules/poker/story</name>
  <message>
   <source>All in!</source>
   <translation>All in!</translation>
  </message>
  <message>
   <source>Five cards, and one chance to change them. The best hand takes the pot.</source>
   <translation>Pět karet a jedna výměna. Nejlepší kombinace bere pot.</translation>
  </message>
  <message>
   <source>In the pot: {n}</source>
   <translation>V potu: {n}</translation>
  </message>
  <message>
   <source>Level with {name}</source>
   <translation>Stejně jako {name}</translation>
  </message>
  <message>
   <source>Neck and neck</source>
   <translation>Je to vyrovnané</translation>
  </message>
  <message>
   <source>Pot and bets: {n}</source>
   <translation>Pot i se sázkami: {n}</translation>
  </message>
  <message>
   <source>Ready for the next hand</source>
   <translation>Můžeme rozdávat</translation>
  </message>
  <message>
   <source>The best so far</source>
   <translation>Zatím nejlepší</translation>
  </message>
  <message>
   <source>The pot is shared</source>
   <translation>Pot se dělí</translation>
  </message>
  <message>
   <source>Two cards of your own and five for everyone. The best five take the pot.</source>
   <translation>Dvě karty vlastní a pět společných. Nejlepší pětice bere pot.</translation>
  </message>
  <message>
   <source>put in {put_in}, takes {n}</source>
   <translation>vklad {put_in}, bere {n}</translation>
  </message>
  <message>
   <source>{name} cannot be caught</source>
   <translation>{name} už má vyhráno</translation>
  </message>
  <message>
   <source>{name} changes cards</source>
   <translation>{name} mění karty</translation>
  </message>
  <message>
   <source>{name} is ahead</source>
   <translation>Vede {name}</translation>
  </message>
  <message>
   <source>{name} shows…</source>
   <translation>{name} ukazuje…</translation>
  </message>
  <message>
   <source>{name} wins {n}</source>
   <translation>{name} vyhrává {n}</translation>
  </message>
  <message>
   <source>{name}: all in for {n}?</source>
   <translation>{name}: all in za {n}?</translation>
  </message>
  <message>
   <source>{name}: check or bet?</source>
   <translation>{name}: check, nebo vsadit?</translation>
  </message>
  <message>
   <source>{name}: show the cards?</source>
   <translation>{name}: ukázat karty?</translation>
  </message>
  <message>
   <source>{name}: {n} to call</source>
   <translation>{name}: dorovnat {n}?</translation>
  </message>
  <message numerus="yes">
   <source>{n} cards to come</source>
   <translation>
    <numerusform>Zbývá {n} karta</numerusform>
    <numerusform>Zbývají {n} karty</numerusform>
    <numerusform>Zbývá {n} karet</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/poker/verdicts</name>
  <message>
   <source>Main pot</source>
   <translation>Hlavní pot</translation>
  </message>
  <message>
   <source>Pots</source>
   <translation>Poty</translation>
  </message>
  <message>
   <source>Side pot</source>
   <translation>Vedlejší pot</translation>
  </message>
  <message>
   <source>Side pot {letter}</source>
   <translation>Vedlejší pot {letter}</translation>
  </message>
  <message>
   <source>bet</source>
   <comment>poker</comment>
   <translation>sázka</translation>
  </message>
  <message>
   <source>bonus {n}</source>
   <translation>bonus {n}</translation>
  </message>
  <message>
   <source>call</source>
   <comment>poker</comment>
   <translation>dorovnáno</translation>
  </message>
  <message>
   <source>check</source>
   <comment>poker</comment>
   <translation>check</translation>
  </message>
  <message>
   <source>folded</source>
   <translation>složeno</translation>
  </message>
  <message>
   <source>no new cards</source>
   <translation>bez výměny</translation>
  </message>
  <message>
   <source>pot {n}</source>
   <translation>pot {n}</translation>
  </message>
  <message>
   <source>raise to {n}</source>
   <translation>zvýšení na {n}</translation>
  </message>
  <message>
   <source>the best hand</source>
   <translation>nejlepší karty</translation>
  </message>
  <message>
   <source>the others folded</source>
   <translation>ostatní složili</translation>
  </message>
  <message>
   <source>{hand}, kicker {rank}</source>
   <translation>{hand}, rozhoduje {rank}</translation>
  </message>
  <message>
   <source>{n} back</source>
   <translation>{n} zpět</translation>
  </message>
  <message numerus="yes">
   <source>{n} new cards</source>
   <translation>
    <numerusform>{n} nová karta</numerusform>
    <numerusform>{n} nové karty</numerusform>
    <numerusform>{n} nových karet</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/poker/wording</name>
  <message>
   <source>Flush</source>
   <translation>Barva</translation>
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
   <source>Straight</source>
   <translation>Postupka</translation>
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
   <source>any five of one suit</source>
   <translation>libovolných pět v jedné barvě</translation>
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
   <source>five in a row, all of one suit</source>
   <translation>pět po sobě v jedné barvě</translation>
  </message>
  <message>
   <source>five in a row; the ace is high or low</source>
   <translation>pět po sobě; eso nahoře i dole</translation>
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
   <source>four of one rank</source>
   <translation>čtyři stejné hodnoty</translation>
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
   <source>none of these; the highest card counts</source>
   <translation>nic z toho; rozhodne nejvyšší karta</translation>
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
   <source>ten to ace, all of one suit</source>
   <translation>od desítky po eso v jedné barvě</translation>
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
   <source>three of one rank</source>
   <translation>tři stejné hodnoty</translation>
  </message>
  <message>
   <source>three of one rank and two of another</source>
   <translation>trojice a k ní dvojice</translation>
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
   <source>two of one rank</source>
   <translation>dvě stejné hodnoty</translation>
  </message>
  <message>
   <source>two of one rank and two of another</source>
   <translation>dvě různé dvojice</translation>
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
   <translation>nejvyšší {rank}</translation>
  </message>
 </context>
 <context>
  <name>rules/restake already_in_round</name>
  <message>
   <source>That guest has a stake of their own in this round.</source>
   <translation>Tento host má v kole vlastní sázku.</translation>
  </message>
 </context>
 <context>
  <name>rules/restake no_such_stake</name>
  <message>
   <source>That stake cannot be changed alone. Void the round.</source>
   <translation>Tuto sázku nelze změnit samostatně. Stornujte kolo.</translation>
  </message>
 </context>
 <context>
  <name>rules/restake stake_bound</name>
  <message>
   <source>The other results depend on that hand. Void the round.</source>
   <translation>Na kartách tohoto hráče závisejí ostatní výsledky. Stornujte kolo.</translation>
  </message>
 </context>
 <context>
  <name>rules/restake stake_on_screen</name>
  <message>
   <source>A stake on screen can only be taken out or given away.</source>
   <translation>Sázku ze hry na obrazovce lze jen vyřadit, nebo připsat jinému hostovi.</translation>
  </message>
 </context>
 <context>
  <name>rules/restake stake_unchanged</name>
  <message>
   <source>Nothing is changed yet.</source>
   <translation>Zatím jste nic nezměnili.</translation>
  </message>
 </context>
 <context>
  <name>rules/rings</name>
  <message>
   <source>A good thrower can outgrow every other table.</source>
   <translation>Dobrý házeč tu vyhraje víc než u všech ostatních stolů.</translation>
  </message>
  <message>
   <source>A hit</source>
   <translation>Zásah</translation>
  </message>
  <message>
   <source>Cap on wins</source>
   <translation>Nejvyšší počet výher</translation>
  </message>
  <message>
   <source>Each win can add {n}, as often as they like: the best thrower may take the main prize.</source>
   <translation>Každá výhra může přidat {n}, a to bez omezení: hlavní cenu si může odnést nejlepší házeč.</translation>
  </message>
  <message>
   <source>Exact, for a guest who hits one throw in ten. It breaks even at {rate} of throws.</source>
   <translation>Přesně, pro hosta, který trefí jeden hod z deseti. Hra je vyrovnaná při úspěšnosti {rate}.</translation>
  </message>
  <message>
   <source>For one guest in the evening. 0 means no cap; with one, rings need a badge.</source>
   <translation>Pro jednoho hosta za večer. 0 je bez stropu; se stropem je nutná visačka.</translation>
  </message>
  <message>
   <source>Ring toss</source>
   <translation>Kroužky</translation>
  </message>
  <message>
   <source>Rings</source>
   <translation>Kroužky</translation>
  </message>
  <message>
   <source>Stake {least} to {most} credits.</source>
   <translation>Sází se {least} až {most} kreditů.</translation>
  </message>
  <message>
   <source>The best thrower can climb the standings by {n} at most.</source>
   <translation>Nejlepší házeč si v žebříčku polepší nejvýš o {n}.</translation>
  </message>
  <message>
   <source>The first ring on the peg ends the game and returns {n}× the stake.</source>
   <translation>První kroužek na kolíku hru končí a vrací {n}× sázku.</translation>
  </message>
  <message>
   <source>The first ring on the target ends the game.</source>
   <translation>První kroužek na kolíku hru končí.</translation>
  </message>
  <message>
   <source>The organisers may change this game's rules during the evening.</source>
   <translation>Pořadatelé mohou pravidla této hry během večera změnit.</translation>
  </message>
  <message>
   <source>The return for one ring or more on the target.</source>
   <translation>Výplata za alespoň jeden kroužek na kolíku.</translation>
  </message>
  <message numerus="yes">
   <source>Throw {n} rings from 3 metres.</source>
   <translation>
    <numerusform>Hází se {n} kroužek ze 3 metrů.</numerusform>
    <numerusform>Házejí se {n} kroužky ze 3 metrů.</numerusform>
    <numerusform>Hází se {n} kroužků ze 3 metrů.</numerusform>
   </translation>
  </message>
  <message>
   <source>Tonight a guest needs a badge, and may win at most {n}×.</source>
   <translation>Dnes je potřeba visačka a každý host smí vyhrát nejvýše {n}×.</translation>
  </message>
  <message>
   <source>With the cap, one guest gains {most} at most.</source>
   <translation>Se stropem získá jeden host nejvýše {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/rings needs_badge</name>
  <message>
   <source>Wins are capped tonight, so rings need a badge.</source>
   <translation>Počet výher je dnes omezen, proto je ke kroužkům potřeba visačka.</translation>
  </message>
 </context>
 <context>
  <name>rules/rings wins_capped</name>
  <message>
   <source>The guest has reached the cap on wins ({cap}).</source>
   <translation>Host dosáhl nejvyššího počtu výher ({cap}).</translation>
  </message>
 </context>
 <context>
  <name>rules/rings_lesson</name>
  <message>
   <source>Missed? Throw the next. The stake is lost only when every ring has missed.</source>
   <translation>Vedle? Házejte dál. Sázka propadne, až když minete všemi kroužky.</translation>
  </message>
  <message>
   <source>The first hit ends the game. {name} gets {stake} × {multiple} = {returned}.</source>
   <translation>Prvním zásahem hra končí. {name} dostává {stake} × {multiple} = {returned}.</translation>
  </message>
  <message numerus="yes">
   <source>Your stake buys {n} real rings. Throw one of them on the peg.</source>
   <translation>
    <numerusform>Za sázku dostanete do ruky {n} kroužek. Hoďte ho na kolík.</numerusform>
    <numerusform>Za sázku dostanete do ruky {n} kroužky. Stačí jeden hodit na kolík.</numerusform>
    <numerusform>Za sázku dostanete do ruky {n} kroužků. Stačí jeden hodit na kolík.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>rules/rings_story</name>
  <message>
   <source>A hit wins {n}, and the stake back</source>
   <translation>Zásah vyhrává {n} a k tomu sázku zpět</translation>
  </message>
  <message>
   <source>A hit: {n}×</source>
   <translation>Zásah: {n}×</translation>
  </message>
  <message>
   <source>Land one ring on the peg, and get {n}× your stake.</source>
   <translation>Stačí navléknout jeden kroužek na kolík a dostanete {n}× svou sázku.</translation>
  </message>
  <message>
   <source>No ring on the peg</source>
   <translation>Všechny kroužky vedle</translation>
  </message>
  <message>
   <source>On the peg!</source>
   <translation>Zásah!</translation>
  </message>
  <message>
   <source>a hit</source>
   <translation>zásah</translation>
  </message>
  <message>
   <source>no hit</source>
   <translation>bez zásahu</translation>
  </message>
  <message>
   <source>ring {n} of {count}</source>
   <translation>kroužek {n}/{count}</translation>
  </message>
  <message>
   <source>the last ring</source>
   <translation>poslední kroužek</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/game</name>
  <message>
   <source>Roulette</source>
   <translation>Ruleta</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/game no_such_bet</name>
  <message>
   <source>There is no bet on {spot}.</source>
   <translation>Na {spot} vsadit nelze.</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/game no_such_number</name>
  <message>
   <source>The wheel has the numbers 0 to 36.</source>
   <translation>Na ruletě jsou čísla 0 až 36.</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/guide</name>
  <message>
   <source>A column of twelve</source>
   <translation>Sloupec dvanácti čísel</translation>
  </message>
  <message>
   <source>A dozen</source>
   <translation>Tucet</translation>
  </message>
  <message>
   <source>A row of three</source>
   <translation>Řádek tří čísel</translation>
  </message>
  <message>
   <source>Bet</source>
   <comment>noun</comment>
   <translation>Sázka</translation>
  </message>
  <message>
   <source>Bets</source>
   <translation>Sázky</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>Sloupec</translation>
  </message>
  <message>
   <source>Corner</source>
   <translation>Čtyři čísla</translation>
  </message>
  <message>
   <source>Dozen</source>
   <translation>Tucet</translation>
  </message>
  <message>
   <source>Each player makes one bet on a spin, of {least} to {most} credits.</source>
   <translation>Každý hráč má v kole jednu sázku, {least} až {most} kreditů.</translation>
  </message>
  <message>
   <source>Even chances</source>
   <translation>Rovné sázky</translation>
  </message>
  <message>
   <source>Exact, and the same for every bet.</source>
   <translation>Přesně, a u všech sázek stejně.</translation>
  </message>
  <message>
   <source>Exact, for the best bet. The worst returns {worst}.</source>
   <translation>Přesně, pro nejvýhodnější sázku. Nejhorší vrací {worst}.</translation>
  </message>
  <message>
   <source>Four numbers, 0/1/2/3 too</source>
   <translation>Čtyři čísla, také 0/1/2/3</translation>
  </message>
  <message>
   <source>On zero, every bet that does not cover zero loses whole.</source>
   <translation>Při nule propadá celá každá sázka, která nulu nepokrývá.</translation>
  </message>
  <message>
   <source>Once the bets are locked, no chip moves until the ball has landed.</source>
   <translation>Po uzavření sázek se žetonů nikdo nedotýká, dokud kulička nedopadne.</translation>
  </message>
  <message>
   <source>One lucky spin can lift a guest in the standings by {n}.</source>
   <translation>Jedno šťastné zatočení může hostovi v žebříčku přidat {n}.</translation>
  </message>
  <message>
   <source>One number</source>
   <translation>Jedno číslo</translation>
  </message>
  <message>
   <source>One number, 0 too</source>
   <translation>Jedno číslo, také 0</translation>
  </message>
  <message>
   <source>Red, black, odd, even, 1–18, 19–36</source>
   <translation>Červená, černá, liché, sudé, 1–18, 19–36</translation>
  </message>
  <message>
   <source>Return</source>
   <comment>of a stake</comment>
   <translation>Výplata</translation>
  </message>
  <message>
   <source>Row of three</source>
   <translation>Řádek</translation>
  </message>
  <message>
   <source>Six numbers</source>
   <translation>Šest čísel</translation>
  </message>
  <message>
   <source>The return on 1–12, 13–24 or 25–36.</source>
   <translation>Výplata za 1–12, 13–24 nebo 25–36.</translation>
  </message>
  <message>
   <source>The return on a column of twelve numbers.</source>
   <translation>Výplata za sloupec dvanácti čísel.</translation>
  </message>
  <message>
   <source>The return on a single number, zero too.</source>
   <translation>Výplata za jediné číslo, i za nulu.</translation>
  </message>
  <message>
   <source>The return on four numbers in a square, or on 0-1-2-3.</source>
   <translation>Výplata za čtyři čísla ve čtverci nebo za 0-1-2-3.</translation>
  </message>
  <message>
   <source>The return on red, black, odd, even, low or high.</source>
   <translation>Výplata za červenou, černou, liché, sudé, malá nebo velká čísla.</translation>
  </message>
  <message>
   <source>The return on the three numbers of one row.</source>
   <translation>Výplata za tři čísla jednoho řádku.</translation>
  </message>
  <message>
   <source>The return on two adjoining numbers.</source>
   <translation>Výplata za dvě sousední čísla.</translation>
  </message>
  <message>
   <source>The return on two adjoining rows.</source>
   <translation>Výplata za dva sousední řádky.</translation>
  </message>
  <message>
   <source>Two adjoining numbers</source>
   <translation>Dvě sousední čísla</translation>
  </message>
  <message>
   <source>Two adjoining rows</source>
   <translation>Dva sousední řádky</translation>
  </message>
  <message>
   <source>Two numbers</source>
   <translation>Dvě čísla</translation>
  </message>
  <message>
   <source>Where the chip goes</source>
   <translation>Kam patří žeton</translation>
  </message>
  <message>
   <source>at the column's end</source>
   <translation>na konec sloupce</translation>
  </message>
  <message>
   <source>in its box</source>
   <translation>do políčka</translation>
  </message>
  <message>
   <source>on the edge, between the rows</source>
   <translation>na okraj mezi řádky</translation>
  </message>
  <message>
   <source>on the line between them</source>
   <translation>na čáru mezi nimi</translation>
  </message>
  <message>
   <source>on the row's edge</source>
   <translation>na okraj řádku</translation>
  </message>
  <message>
   <source>on their shared corner</source>
   <translation>na společný roh</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/lesson</name>
  <message>
   <source>Guess where the ball will land. You have one bet on each spin.</source>
   <translation>Tipněte si, kam padne kulička. Na každé zatočení máte jednu sázku.</translation>
  </message>
  <message>
   <source>The ball picks a number from 0 to 36. Zero has no colour, and is in no dozen.</source>
   <translation>Kulička vybere číslo od 0 do 36. Nula nemá barvu a nepatří do žádného tuctu.</translation>
  </message>
  <message>
   <source>{name} bets on a dozen, 13 to 24. That returns {n}×.</source>
   <translation>{name} sází na tucet, 13 až 24. Ten vrací {n}×.</translation>
  </message>
  <message>
   <source>{name} dares a single number. It seldom comes, but returns {n}×.</source>
   <translation>{name} zkouší jediné číslo. Padne málokdy, zato vrací {n}×.</translation>
  </message>
  <message>
   <source>{name} puts {stake} on red. A colour returns {n}× the stake.</source>
   <translation>{name} dává {stake} na červenou. Barva vrací {n}× sázku.</translation>
  </message>
  <message>
   <source>{number} is red, and in that dozen. {first} gets {one}, {second} gets {other}.</source>
   <translation>{number} je červená a patří do toho tuctu. {first} bere {one}, {second} {other}.</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/story</name>
  <message>
   <source>Guess where the ball will land. A colour returns {colour}×, and a number {single}×.</source>
   <translation>Tipněte si, kam padne kulička. Barva vrací {colour}×, číslo {single}×.</translation>
  </message>
  <message>
   <source>zero</source>
   <translation>nula</translation>
  </message>
 </context>
 <context>
  <name>rules/roulette/wording</name>
  <message>
   <source>1st column</source>
   <translation>1. sloupec</translation>
  </message>
  <message>
   <source>1st dozen</source>
   <translation>1. tucet</translation>
  </message>
  <message>
   <source>2nd column</source>
   <translation>2. sloupec</translation>
  </message>
  <message>
   <source>2nd dozen</source>
   <translation>2. tucet</translation>
  </message>
  <message>
   <source>3rd column</source>
   <translation>3. sloupec</translation>
  </message>
  <message>
   <source>3rd dozen</source>
   <translation>3. tucet</translation>
  </message>
  <message>
   <source>black</source>
   <translation>černá</translation>
  </message>
  <message>
   <source>corner {numbers}</source>
   <translation>čtveřice {numbers}</translation>
  </message>
  <message>
   <source>even</source>
   <translation>sudé</translation>
  </message>
  <message>
   <source>number {n}</source>
   <translation>číslo {n}</translation>
  </message>
  <message>
   <source>odd</source>
   <translation>liché</translation>
  </message>
  <message>
   <source>red</source>
   <translation>červená</translation>
  </message>
  <message>
   <source>row {numbers}</source>
   <translation>řádek {numbers}</translation>
  </message>
  <message>
   <source>split {numbers}</source>
   <translation>dvojice {numbers}</translation>
  </message>
  <message>
   <source>two rows {numbers}</source>
   <translation>dva řádky {numbers}</translation>
  </message>
 </context>
 <context>
  <name>rules/round unreadable_round</name>
  <message>
   <source>The round cannot be read: {detail}</source>
   <translation>Kolo nelze přečíst: {detail}</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes missing_key</name>
  <message>
   <source>This key is missing.</source>
   <translation>Tento klíč chybí.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_a_choice</name>
  <message>
   <source>This is not one of the choices.</source>
   <translation>Tato hodnota není mezi možnostmi.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_among</name>
  <message>
   <source>It must be one of these: {choices}.</source>
   <translation>Musí to být jedna z těchto možností: {choices}.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_boolean</name>
  <message>
   <source>It must be true or false.</source>
   <translation>Musí to být true nebo false.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_list</name>
  <message>
   <source>It must be a list.</source>
   <translation>Musí to být seznam.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_table</name>
  <message>
   <source>It must be a table of keys.</source>
   <translation>Musí to být tabulka klíčů.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_text</name>
  <message>
   <source>It must be text in quotes.</source>
   <translation>Musí to být text v uvozovkách.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes not_whole</name>
  <message>
   <source>It must be a whole number.</source>
   <translation>Musí to být celé číslo.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes too_small</name>
  <message>
   <source>It must be at least {least}.</source>
   <translation>Musí být alespoň {least}.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes wrong_length</name>
  <message>
   <source>It has the wrong number of items.</source>
   <translation>Má nesprávný počet položek.</translation>
  </message>
 </context>
 <context>
  <name>rules/shapes wrong_value</name>
  <message>
   <source>This value cannot be used ({detail}).</source>
   <translation>Tuto hodnotu nelze použít ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>rules/story</name>
  <message>
   <source>Stakes {least} to {most}</source>
   <translation>Sázky {least} až {most}</translation>
  </message>
  <message numerus="yes">
   <source>{n} winners</source>
   <translation>
    <numerusform>{n} výherce</numerusform>
    <numerusform>{n} výherci</numerusform>
    <numerusform>{n} výherců</numerusform>
   </translation>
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
  <message>
   <source>a discard goes onto your deck</source>
   <translation>odloženou vrátíte na balíček</translation>
  </message>
  <message>
   <source>another turn at once</source>
   <translation>hned hrajete znovu</translation>
  </message>
  <message>
   <source>discard a card from your hand</source>
   <translation>odložíte kartu z ruky</translation>
  </message>
  <message>
   <source>may follow the same value</source>
   <translation>smí na stejnou hodnotu</translation>
  </message>
  <message>
   <source>score an opponent's top card</source>
   <translation>body za soupeřovu vrchní kartu</translation>
  </message>
  <message>
   <source>the direction changes</source>
   <translation>obrací směr hry</translation>
  </message>
  <message>
   <source>the next player is passed over</source>
   <translation>další hráč vynechá tah</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/game</name>
  <message>
   <source>Kill your Tribble</source>
   <translation>Zabij si svého Tribbla</translation>
  </message>
  <message>
   <source>The most tribbles killed in one game</source>
   <translation>Nejvíc zabitých tribblů v jedné partii</translation>
  </message>
  <message>
   <source>The tribble hunter</source>
   <translation>Lovec tribblů</translation>
  </message>
  <message>
   <source>Tribbles</source>
   <translation>Tribblové</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/game game_under_way</name>
  <message>
   <source>A game is under way. Stakes open again after it.</source>
   <translation>Partie už běží. Sázet půjde zase po ní.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/guide</name>
  <message>
   <source>A paid player gets the return of the highest tier that their total reaches.</source>
   <translation>Placené místo dostane násobek z nejvyššího pásma, na které stačí jeho body.</translation>
  </message>
  <message>
   <source>A power is optional, and is used as its card is played.</source>
   <translation>Funkce je dobrovolná a používá se ve chvíli, kdy kartu zahrajete.</translation>
  </message>
  <message>
   <source>Card values</source>
   <translation>Hodnoty karet</translation>
  </message>
  <message>
   <source>Cards are played in a chain: {chain}, and then 1 again. If you hold the next value, you must play. Otherwise you may pass and draw a card, and play that card if it fits. After a turn with no card played, a 1 may start a new chain.</source>
   <translation>Karty se vykládají do postupky {chain} a pak znovu od 1. Máte-li hodnotu, která je na řadě, musíte hrát. Jinak můžete pasovat, líznout si, a pokud se líznutá karta hodí, zahrát ji. Po tahu bez zahrané karty lze jedničkou začít novou postupku.</translation>
  </message>
  <message>
   <source>Cards in the hand</source>
   <translation>Karet v ruce</translation>
  </message>
  <message>
   <source>Effect</source>
   <translation>Účinek</translation>
  </message>
  <message>
   <source>Fit the tiers to 95%</source>
   <translation>Naladit tabulku na 95 %</translation>
  </message>
  <message>
   <source>Four players each stake {least} to {most}, and draw one of four decks by lot. The highest cut leads. Rounds in a game: {rounds}. Cards in a hand: {hand}.</source>
   <translation>Každý ze čtyř hráčů vsadí {least} až {most} a losem dostane jeden ze čtyř balíčků. Začíná, kdo sejme nejvýš. Počet kol v partii: {rounds}. Počet karet do ruky: {hand}.</translation>
  </message>
  <message>
   <source>Games are few, and a rare one can lift a guest in the standings by {n}.</source>
   <translation>Hraje se jen pár partií; mimořádně dobrá vynese až {n}.</translation>
  </message>
  <message>
   <source>How many cards of each value and power each deck has.</source>
   <translation>Kolik karet které hodnoty a funkce je v každém balíčku karet.</translation>
  </message>
  <message>
   <source>In the order of the chain, rising from 1. The decks follow a change.</source>
   <translation>V pořadí postupky, vzestupně od 1. Balíčky karet se změně přizpůsobí.</translation>
  </message>
  <message>
   <source>Make-up of the decks</source>
   <translation>Složení balíčků karet</translation>
  </message>
  <message>
   <source>Paid places</source>
   <translation>Placená místa</translation>
  </message>
  <message>
   <source>Payout tiers</source>
   <translation>Výherní tabulka</translation>
  </message>
  <message>
   <source>Places up to {places} are paid, each by its own total, stake included. Equal totals share a place. Whoever leaves early loses the stake.</source>
   <translation>Vyplácí se do {places}. místa, každému podle jeho součtu a včetně sázky. Stejné součty se dělí o místo. Kdo odejde předčasně, o sázku přichází.</translation>
  </message>
  <message>
   <source>Power</source>
   <translation>Funkce</translation>
  </message>
  <message>
   <source>Powers</source>
   <translation>Funkce karet</translation>
  </message>
  <message>
   <source>Rounds in a game</source>
   <translation>Kol ve hře</translation>
  </message>
  <message>
   <source>Simulated with sensible players (games: {games}); the standard error is {error}. Four who drag the rounds out together get much more.</source>
   <translation>Simulace s rozumnými hráči (počet her: {games}); směrodatná chyba je {error}. Čtveřice, která kola společně protahuje, získá mnohem víc.</translation>
  </message>
  <message>
   <source>The first to empty their hand wins the round, scores the cards that they played, and leads the next. Everyone scores what they poisoned. A player whose deck runs out is out of the round. Discard piles stay for the whole game.</source>
   <translation>Kolo vyhrává, kdo má první prázdnou ruku: boduje za své zahrané karty a začíná další kolo. Za otrávené karty bodují všichni. Komu dojde balíček, pro toho kolo končí. Odložené karty zůstávají stranou celou partii.</translation>
  </message>
  <message>
   <source>The game</source>
   <comment>tribbles</comment>
   <translation>Průběh hry</translation>
  </message>
  <message>
   <source>The only value whose cards may have the Clone power.</source>
   <translation>Jediná hodnota, jejíž karty smějí mít funkci Clone.</translation>
  </message>
  <message>
   <source>Their scores are added up.</source>
   <translation>Body z nich se sčítají.</translation>
  </message>
  <message>
   <source>This many of the highest totals are paid, among those who stayed to the end.</source>
   <translation>Tolik nejlepších z těch, kdo zůstali do konce, dostane výplatu.</translation>
  </message>
  <message>
   <source>Value with Clone</source>
   <translation>Hodnota s funkcí Clone</translation>
  </message>
  <message>
   <source>What each player takes from their deck at the start of a round.</source>
   <translation>Kolik si každý vezme ze svého balíčku na začátku kola.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/judge</name>
  <message>
   <source>Move {number}: {reason}</source>
   <translation>Tah {number}: {reason}</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/judge empty_turn</name>
  <message>
   <source>A turn is a card, a pass or both; only a card has a use.</source>
   <translation>Tah je karta, pas nebo obojí; funkci lze použít jen s kartou.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout does_not_fit</name>
  <message>
   <source>The chain wants {value} next.</source>
   <translation>V postupce teď následuje {value}.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout must_play</name>
  <message>
   <source>A player who holds the next value must play a card.</source>
   <translation>Kdo má v ruce následující hodnotu, musí zahrát kartu.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout not_in_hand</name>
  <message>
   <source>The player does not hold “{card}”.</source>
   <translation>Hráč nemá v ruce kartu „{card}“.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout not_the_drawn_card</name>
  <message>
   <source>After a pass only the drawn card may be played.</source>
   <translation>Po pasu lze zahrát jen právě líznutou kartu.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/layout wrong_use</name>
  <message>
   <source>The power of “{card}” cannot be used that way.</source>
   <translation>Funkci karty „{card}“ takto použít nelze.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/lesson</name>
  <message>
   <source>A hand like this</source>
   <translation>V ruce máte třeba tyto karty</translation>
  </message>
  <message numerus="yes">
   <source>After {n} rounds</source>
   <translation>
    <numerusform>Po {n} kole</numerusform>
    <numerusform>Po {n} kolech</numerusform>
    <numerusform>Po {n} kolech</numerusform>
   </translation>
  </message>
  <message>
   <source>Each card has a power. Poison takes an opponent's top card, and you score its value.</source>
   <translation>Každá karta má funkci. Poison vezme soupeři vrchní kartu a vy si připíšete její hodnotu.</translation>
  </message>
  <message>
   <source>Four players take turns, and lay cards in this order. After the last comes 1 again.</source>
   <translation>Čtyři hráči se střídají a vykládají karty v tomto pořadí. Po poslední jde zase 1.</translation>
  </message>
  <message>
   <source>No card fits? Pass, and draw one. The next player may then start anew with a 1.</source>
   <translation>Nemáte co vyložit? Pasujte a lízněte si. Další hráč pak smí začít znovu od 1.</translation>
  </message>
  <message>
   <source>No {n} in the hand</source>
   <translation>V ruce není žádná {n}</translation>
  </message>
  <message>
   <source>These add up to {n}</source>
   <translation>Jejich součet je {n}</translation>
  </message>
  <message>
   <source>{least} points return {n}× the stake.</source>
   <translation>{least} bodů vrací {n}× sázku.</translation>
  </message>
  <message>
   <source>{name} has emptied the hand. Only this player scores the cards that they have played.</source>
   <translation>{name} má prázdnou ruku a vyhrává kolo. Jen vítěz si sečte karty, které vyložil.</translation>
  </message>
  <message>
   <source>{name} has more, and gets {n}×.</source>
   <translation>{name} má víc, a tak bere {n}×.</translation>
  </message>
  <message>
   <source>{name} loses this</source>
   <translation>{name} ztrácí</translation>
  </message>
  <message>
   <source>{name} plays</source>
   <translation>{name} hraje</translation>
  </message>
  <message>
   <source>{n} is next, so play it from your hand. Be the first with an empty hand.</source>
   <translation>Na řadě je {n}, tak ji vyložte z ruky. Zbavte se všech karet jako první.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings clone_misplaced</name>
  <message>
   <source>Clone is only on {value}.</source>
   <translation>Clone je jen na kartách s hodnotou {value}.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings deck_of_ones</name>
  <message>
   <source>The deck has only 1s, so it cannot carry a chain on.</source>
   <translation>V balíčku jsou samé jedničky, takže s ním nelze v postupce pokračovat.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings deck_without_ones</name>
  <message>
   <source>The deck has no 1, so it cannot start a chain.</source>
   <translation>V balíčku není žádná jednička, takže s ním nelze začít postupku.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings no_such_tribble</name>
  <message>
   <source>There is no card “{card}”. A card is a value and a power, like “100 poison”.</source>
   <translation>Karta „{card}“ neexistuje. Karta je hodnota a funkce, například „100 poison“.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings no_such_value</name>
  <message>
   <source>No card has the value {value}.</source>
   <translation>Žádná karta nemá hodnotu {value}.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings tiers_out_of_order</name>
  <message>
   <source>The tier from {total} is out of order: each tier needs a higher total than the one before, and returns no less.</source>
   <translation>Pásmo od {total} je mimo pořadí: každé pásmo musí začínat výš než předchozí a nesmí vyplácet méně.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/settings wrong_deck_size</name>
  <message>
   <source>A deck needs from {least} to {most} cards, and this one has {count}.</source>
   <translation>Počet karet v balíčku musí být od {least} do {most}, tento jich má {count}.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps cards_without_winner</name>
  <message>
   <source>Only a round's winner scores played cards.</source>
   <translation>Zahrané karty se počítají jen vítězi kola.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps needs_four</name>
  <message>
   <source>The game needs four players.</source>
   <translation>Ke hře jsou potřeba čtyři hráči.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps not_in_game</name>
  <message>
   <source>That player is not in the game.</source>
   <translation>Tento hráč není ve hře.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps not_their_cards</name>
  <message>
   <source>These are not the cards of that player's deck.</source>
   <translation>Tyto karty do balíčku daného hráče nepatří.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/steps wrong_tally</name>
  <message>
   <source>A round's winner has played from 1 to {most} cards.</source>
   <translation>Počet karet, které vítěz kola zahrál, musí být od 1 do {most}.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/story</name>
  <message>
   <source>Four players. Empty your hand first, and score your cards.</source>
   <translation>Hraje se ve čtyřech. Kdo se první zbaví karet, bere za ně body.</translation>
  </message>
  <message>
   <source>Place {rank}</source>
   <translation>{rank}. místo</translation>
  </message>
  <message>
   <source>Who has won?</source>
   <translation>Kdo vyhrál?</translation>
  </message>
  <message>
   <source>{name} needs a card of {n}</source>
   <translation>{name} potřebuje kartu {n}</translation>
  </message>
  <message>
   <source>{name} needs a card of {n} or 1</source>
   <translation>{name} potřebuje kartu {n} nebo 1</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/tuning not_the_boxed_game</name>
  <message>
   <source>This needs five values, with Clone on the highest.</source>
   <translation>Je potřeba pět hodnot a Clone na nejvyšší z nich.</translation>
  </message>
 </context>
 <context>
  <name>rules/tribbles/wording</name>
  <message>
   <source>A Clone fits too</source>
   <translation>Hodí se i Clone</translation>
  </message>
  <message>
   <source>A hologram stakes nothing, and is paid nothing.</source>
   <translation>Hologram nic nesází a nic nedostává.</translation>
  </message>
  <message>
   <source>A total from {total} returns {multiple}×.</source>
   <translation>Součet od {total} vrací {multiple}× sázku.</translation>
  </message>
  <message>
   <source>Another turn.</source>
   <translation>Hraje znovu.</translation>
  </message>
  <message>
   <source>Chain broken: a 1 fits too</source>
   <translation>Přerušeno: hodí se i jednička</translation>
  </message>
  <message>
   <source>Discarded: {card}.</source>
   <translation>Odkládá {card}.</translation>
  </message>
  <message>
   <source>Everyone has left.</source>
   <translation>Všichni odešli.</translation>
  </message>
  <message>
   <source>Left the game, and the stake with it.</source>
   <translation>Odchod ze hry, sázka propadá.</translation>
  </message>
  <message>
   <source>No power is used.</source>
   <translation>Funkce se nepoužije.</translation>
  </message>
  <message>
   <source>Nobody is left in the round, so it has no winner.</source>
   <translation>V kole nikdo nezůstal, takže nemá vítěze.</translation>
  </message>
  <message>
   <source>Only the first {n} places are paid.</source>
   <translation>Vyplácí se jen do {n}. místa.</translation>
  </message>
  <message>
   <source>Rescued: {card}.</source>
   <translation>Zachraňuje {card}.</translation>
  </message>
  <message>
   <source>Round {n} of {rounds}</source>
   <translation>Kolo {n} / {rounds}</translation>
  </message>
  <message>
   <source>The game goes to: {name}</source>
   <translation>Vítězství v partii: {name}</translation>
  </message>
  <message>
   <source>The game is over</source>
   <translation>Konec partie</translation>
  </message>
  <message>
   <source>The lowest tier begins at {total}.</source>
   <translation>Nejnižší pásmo začíná na {total}.</translation>
  </message>
  <message>
   <source>left the game</source>
   <translation>mimo partii</translation>
  </message>
  <message>
   <source>no guest was left to play with</source>
   <translation>nezbyl žádný host</translation>
  </message>
  <message>
   <source>no stake yet</source>
   <translation>zatím bez sázky</translation>
  </message>
  <message>
   <source>out of this round</source>
   <translation>v tomto kole končí</translation>
  </message>
  <message>
   <source>place {rank} is not paid</source>
   <translation>{rank}. místo se nevyplácí</translation>
  </message>
  <message>
   <source>the top tier</source>
   <translation>nejvyšší pásmo</translation>
  </message>
  <message>
   <source>{multiple}× from {total}</source>
   <translation>{multiple}× od {total}</translation>
  </message>
  <message>
   <source>{name} has the highest cut, and leads.</source>
   <translation>{name} snímá nejvýš a začíná.</translation>
  </message>
  <message>
   <source>{name} is passed over.</source>
   <translation>{name} vynechává.</translation>
  </message>
  <message>
   <source>{name} leads.</source>
   <translation>Začíná {name}.</translation>
  </message>
  <message>
   <source>{name} passes and draws.</source>
   <translation>{name} pasuje a líže si.</translation>
  </message>
  <message>
   <source>{name} plays {card}.</source>
   <translation>{name} hraje {card}.</translation>
  </message>
  <message>
   <source>{name} wins the round, and scores {n} for cards played.</source>
   <translation>{name} vyhrává kolo a za zahrané karty bere {n}.</translation>
  </message>
  <message>
   <source>{other} loses {card}, so {name} scores {n}.</source>
   <translation>{other} ztrácí {card}, {name} získává {n}.</translation>
  </message>
  <message>
   <source>{total} is below the lowest tier</source>
   <translation>{total} na výhru nestačí</translation>
  </message>
 </context>
 <context>
  <name>rules/wording</name>
  <message>
   <source>{why}, loses {stake}</source>
   <translation>{why}, ztráta {stake}</translation>
  </message>
  <message>
   <source>{why}, {stake} × {multiple} = {returned}</source>
   <translation>{why}, {stake} × {multiple} = {returned}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/felt</name>
  <message>
   <source>next</source>
   <comment>guest</comment>
   <translation>na řadě</translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/giving</name>
  <message>
   <source>Press F4 to hand it over as chips.</source>
   <translation>Klávesou F4 ji vyplatíte v žetonech.</translation>
  </message>
  <message>
   <source>{name} gets {n}.</source>
   <translation>{name} dostává {n}.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/giving given_already</name>
  <message>
   <source>{name} has had this one already.</source>
   <translation>{name} už tuto odměnu má.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/help</name>
  <message>
   <source>Bring in everyone who is seated</source>
   <translation>Zařadit do kola všechny u stolu</translation>
  </message>
  <message>
   <source>Bring the picked guest in; all who are in share one outcome</source>
   <translation>Zařadit vybraného hosta do kola; pro všechny v kole platí stejný výsledek</translation>
  </message>
  <message>
   <source>Enter the outcome with that letter</source>
   <translation>Zadat výsledek s tímto písmenem</translation>
  </message>
  <message>
   <source>Give a prize by scan, or to every guest</source>
   <translation>Udělit odměnu načítáním visaček, nebo všem hostům</translation>
  </message>
  <message>
   <source>Run another attraction</source>
   <translation>Přepnout na jinou atrakci</translation>
  </message>
  <message>
   <source>Set the stake</source>
   <translation>Nastavit sázku</translation>
  </message>
  <message>
   <source>Spin the wheel</source>
   <translation>Zatočit kolem</translation>
  </message>
  <message>
   <source>Take the picked guest out again</source>
   <translation>Vybraného hosta zase vyřadit</translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/sheets</name>
  <message>
   <source>Attraction</source>
   <translation>Atrakce</translation>
  </message>
  <message>
   <source>Award</source>
   <translation>Odměna</translation>
  </message>
  <message>
   <source>By scan</source>
   <translation>Načítáním visaček</translation>
  </message>
  <message>
   <source>Choose</source>
   <translation>Vybrat</translation>
  </message>
  <message>
   <source>Each guest gives {n} back, as far as they can.</source>
   <translation>Každý host vrátí {n}, pokud má z čeho.</translation>
  </message>
  <message>
   <source>Every guest who has checked in gets {n} at once.</source>
   <translation>Každý host přihlášený u vstupu hned dostane {n}.</translation>
  </message>
  <message>
   <source>Give</source>
   <translation>Odměnit</translation>
  </message>
  <message>
   <source>Give an award</source>
   <translation>Udělit odměnu</translation>
  </message>
  <message>
   <source>Take it back</source>
   <translation>Odebrat zpět</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>Podmínky</translation>
  </message>
  <message>
   <source>Those who have had all their turns are left out.</source>
   <translation>Kdo už vyčerpal všechny pokusy, nedostane nic.</translation>
  </message>
  <message>
   <source>To everyone</source>
   <translation>Všem</translation>
  </message>
  <message>
   <source>Which attraction does this table run?</source>
   <translation>Kterou atrakci tento stůl provozuje?</translation>
  </message>
  <message numerus="yes">
   <source>{n} guests got {credits} each.</source>
   <translation>
    <numerusform>{n} host dostal {credits}.</numerusform>
    <numerusform>{n} hosté dostali po {credits}.</numerusform>
    <numerusform>{n} hostů dostalo po {credits}.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/games/attractions/tab</name>
  <message>
   <source>All in the round</source>
   <translation>Hrají všichni</translation>
  </message>
  <message>
   <source>Another</source>
   <comment>attraction</comment>
   <translation>Jiná</translation>
  </message>
  <message>
   <source>Bring in</source>
   <translation>Zařadit do kola</translation>
  </message>
  <message>
   <source>Bring the guest in, and then spin.</source>
   <translation>Zařaďte hosta do kola a pak zatočte.</translation>
  </message>
  <message>
   <source>Bring the guest in, or click their outcome at once.</source>
   <translation>Zařaďte hosta do kola, nebo rovnou klikněte na jeho výsledek.</translation>
  </message>
  <message>
   <source>Bring the guest in.</source>
   <translation>Zařaďte hosta do kola.</translation>
  </message>
  <message>
   <source>Click the outcome, or press its letter.</source>
   <translation>Klikněte na výsledek, nebo stiskněte jeho písmeno.</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Hotovo</translation>
  </message>
  <message>
   <source>Enter the outcome</source>
   <translation>Zadat výsledek</translation>
  </message>
  <message>
   <source>Enter the outcome, or scan the next guest.</source>
   <translation>Zadejte výsledek, nebo načtěte dalšího hosta.</translation>
  </message>
  <message>
   <source>Find by name</source>
   <translation>Najít podle jména</translation>
  </message>
  <message>
   <source>Leave</source>
   <comment>a seat</comment>
   <translation>Odejít</translation>
  </message>
  <message>
   <source>Press Enter to change the stake.</source>
   <translation>Sázku změníte klávesou Enter.</translation>
  </message>
  <message>
   <source>Scan a guest's badge, or find them by name.</source>
   <translation>Načtěte visačku hosta, nebo ho najděte podle jména.</translation>
  </message>
  <message>
   <source>Scan each guest who gets {n}. Given so far: {count}.</source>
   <translation>Načtěte každého hosta, který má dostat {n}. Zatím odměněno: {count}.</translation>
  </message>
  <message>
   <source>Seat a guest</source>
   <translation>Usadit hosta</translation>
  </message>
  <message>
   <source>Spin, or scan the next guest.</source>
   <translation>Zatočte, nebo načtěte dalšího hosta.</translation>
  </message>
  <message>
   <source>Take out</source>
   <translation>Vyřadit</translation>
  </message>
 </context>
 <context>
  <name>ui/games/blackjack/felt</name>
  <message>
   <source>Doubled</source>
   <translation>Zdvojeno</translation>
  </message>
  <message>
   <source>Marked by the croupier</source>
   <translation>Označeno krupiérem</translation>
  </message>
  <message>
   <source>Stands</source>
   <translation>Stojí</translation>
  </message>
  <message numerus="yes">
   <source>{n} cards</source>
   <translation>
    <numerusform>{n} karta</numerusform>
    <numerusform>{n} karty</numerusform>
    <numerusform>{n} karet</numerusform>
   </translation>
  </message>
  <message>
   <source>{total} · must draw</source>
   <translation>{total} · musí táhnout</translation>
  </message>
 </context>
 <context>
  <name>ui/games/blackjack/furniture</name>
  <message>
   <source>A win {n}× · {tie} · no split</source>
   <translation>Výhra {n}× · {tie} · bez dělení</translation>
  </message>
  <message>
   <source>Blackjack returns {n}×</source>
   <translation>Blackjack vrací {n}×</translation>
  </message>
  <message>
   <source>The croupier stands on every {total}</source>
   <translation>Krupiér na {total} vždy stojí</translation>
  </message>
  <message>
   <source>a tie loses</source>
   <translation>remíza prohrává</translation>
  </message>
  <message>
   <source>a tie returns the stake</source>
   <translation>remíza vrací sázku</translation>
  </message>
 </context>
 <context>
  <name>ui/games/blackjack/help</name>
  <message>
   <source>Deal</source>
   <translation>Rozdat</translation>
  </message>
  <message>
   <source>Hit, stand, double</source>
   <translation>Další karta, stát, zdvojit</translation>
  </message>
  <message>
   <source>Hold to look at your cards</source>
   <translation>Podržením se podíváte na své karty</translation>
  </message>
  <message>
   <source>Mark a blackjack against the croupier's, where the button is shown</source>
   <translation>Označit blackjack proti krupiérovu, je-li tlačítko zobrazeno</translation>
  </message>
  <message>
   <source>Mark a hand won, lost, tied or blackjack; D first if doubled</source>
   <translation>Označit výhru, prohru, remízu nebo blackjack; při zdvojení nejdřív D</translation>
  </message>
  <message>
   <source>Mark all the other hands lost</source>
   <translation>Všem zbývajícím zapsat prohru</translation>
  </message>
  <message>
   <source>Pick another hand or the croupier's, also to change its result</source>
   <translation>Vybrat jiného hráče nebo krupiéra, i kvůli změně výsledku</translation>
  </message>
  <message>
   <source>Place the stake, and go to the next player</source>
   <translation>Vsadit a přejít k dalšímu hráči</translation>
  </message>
  <message>
   <source>Repeat everyone's last stake, and deal</source>
   <translation>Zopakovat všem minulou sázku a rozdat</translation>
  </message>
  <message>
   <source>Switch between entering cards and marking hands</source>
   <translation>Přepnout mezi zadáváním karet a označením výsledku</translation>
  </message>
  <message>
   <source>Take the stake back</source>
   <translation>Vzít sázku zpět</translation>
  </message>
 </context>
 <context>
  <name>ui/games/blackjack/real_cards</name>
  <message>
   <source>Both</source>
   <comment>blackjack</comment>
   <translation>Oba</translation>
  </message>
  <message>
   <source>Croupier's blackjack</source>
   <translation>Krupiérův blackjack</translation>
  </message>
  <message>
   <source>Deal two cards each, and enter the croupier's up card.</source>
   <translation>Rozdejte po dvou kartách a zadejte svou odkrytou.</translation>
  </message>
  <message>
   <source>Enter cards</source>
   <translation>Zadávat karty</translation>
  </message>
  <message>
   <source>Enter the cards that the player shows.</source>
   <translation>Zadejte karty, které hráč ukáže.</translation>
  </message>
  <message>
   <source>Look at the hole card. If it makes a blackjack, press ↑ and enter it.</source>
   <translation>Podívejte se na zakrytou kartu. Je-li to blackjack, stiskněte ↑ a zadejte ji.</translation>
  </message>
  <message>
   <source>Mark how this hand ended.</source>
   <translation>Označte výsledek tohoto hráče.</translation>
  </message>
  <message>
   <source>Mark this hand anew, or leave it with Esc.</source>
   <translation>Označte hráče znovu, nebo zpět klávesou Esc.</translation>
  </message>
  <message>
   <source>Mark this hand. A tie is lost.</source>
   <translation>Označte výsledek. Remíza prohrává.</translation>
  </message>
  <message>
   <source>No blackjack</source>
   <translation>Není blackjack</translation>
  </message>
  <message>
   <source>Only mark hands</source>
   <translation>Jen označovat</translation>
  </message>
  <message>
   <source>Pick the hand to change first.</source>
   <translation>Nejdřív vyberte hráče, kterého chcete opravit.</translation>
  </message>
  <message>
   <source>Rest lost</source>
   <translation>Zbytek prohrál</translation>
  </message>
  <message>
   <source>Show</source>
   <comment>cards</comment>
   <translation>Ukázat</translation>
  </message>
  <message>
   <source>The player must hit or stand first.</source>
   <translation>Hráč si nejdřív musí vzít kartu, nebo stát.</translation>
  </message>
  <message>
   <source>There is no hand to mark there.</source>
   <translation>Tam není co označit.</translation>
  </message>
  <message>
   <source>Turn the hole card over and enter it.</source>
   <translation>Otočte svou zakrytou kartu a zadejte ji.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/blackjack/tab</name>
  <message>
   <source>Check the result and pay it. To change a hand, pick it.</source>
   <translation>Zkontrolujte výsledek a vyplaťte. Chcete-li něco změnit, vyberte hráče.</translation>
  </message>
  <message>
   <source>Deal, or change a stake.</source>
   <translation>Rozdejte, nebo upravte sázku.</translation>
  </message>
  <message>
   <source>From the next round.</source>
   <translation>Platí od dalšího kola.</translation>
  </message>
  <message>
   <source>Hide the hands</source>
   <translation>Skrýt karty</translation>
  </message>
  <message>
   <source>Hit, stand or double?</source>
   <translation>Kartu, stát, nebo zdvojit?</translation>
  </message>
  <message>
   <source>Hit, stand or double? Enter a bust or a blackjack.</source>
   <translation>Kartu, stát, nebo zdvojit? Přetažení či blackjack zadejte.</translation>
  </message>
  <message>
   <source>Look at your cards, then hit, stand or double.</source>
   <translation>Podívejte se. Kartu, stát, nebo zdvojit?</translation>
  </message>
  <message>
   <source>Not dealt in: {names}</source>
   <translation>Toto kolo nehraje: {names}</translation>
  </message>
  <message>
   <source>Place stake</source>
   <translation>Vsadit</translation>
  </message>
  <message>
   <source>Repeat and deal</source>
   <translation>Stejné sázky</translation>
  </message>
  <message>
   <source>Set this player's stake.</source>
   <translation>Zadejte sázku tohoto hráče.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/darts/help</name>
  <message>
   <source>A disputed throw: enter both fields</source>
   <translation>Sporný hod: zadejte obě pole</translation>
  </message>
  <message>
   <source>A single, 25 or 50</source>
   <translation>Single, 25 nebo 50</translation>
  </message>
  <message>
   <source>Confirm that the guest's chips are gone</source>
   <translation>Potvrdit, že host už nemá žetony</translation>
  </message>
  <message>
   <source>Double or triple, before or after its number</source>
   <translation>Double nebo triple, před číslem i po něm</translation>
  </message>
  <message>
   <source>Miss</source>
   <translation>Mimo</translation>
  </message>
  <message>
   <source>Missed it: end the round with no coupon, and pick the next guest</source>
   <translation>Nevyšlo to: ukončit kolo bez kupónu a vybrat dalšího hosta</translation>
  </message>
  <message>
   <source>Pick a dart, to enter it anew</source>
   <translation>Vybrat hod a zadat ho znovu</translation>
  </message>
  <message>
   <source>Start, enter a typed throw, or confirm the result</source>
   <translation>Začít, zapsat zadaný hod nebo potvrdit výsledek</translation>
  </message>
  <message>
   <source>The guest steps back before the first dart</source>
   <translation>Host odstoupí před první šipkou</translation>
  </message>
 </context>
 <context>
  <name>ui/games/darts/scoreboard</name>
  <message>
   <source>Coupon for a starter pack</source>
   <translation>Kupón na startovací balíček</translation>
  </message>
  <message>
   <source>short by</source>
   <translation>chybělo</translation>
  </message>
  <message>
   <source>still needed</source>
   <translation>ještě chybí</translation>
  </message>
  <message>
   <source>{n} reached</source>
   <translation>cíl {n} splněn</translation>
  </message>
 </context>
 <context>
  <name>ui/games/darts/tab</name>
  <message>
   <source>Check the throws and confirm them. To change one, pick it.</source>
   <translation>Zkontrolujte hody a potvrďte je. Chcete-li některý změnit, vyberte ho.</translation>
  </message>
  <message>
   <source>Click where the dart is, or type it: 20, D20, T20, 25, 50.</source>
   <translation>Klikněte, kde šipka je, nebo napište: 20, D20, T20, 25, 50.</translation>
  </message>
  <message>
   <source>Confirm</source>
   <translation>Potvrdit</translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>Sporný</translation>
  </message>
  <message>
   <source>Enter dart {n} anew, or leave it with Esc.</source>
   <translation>Zadejte {n}. šipku znovu, nebo zpět klávesou Esc.</translation>
  </message>
  <message>
   <source>Enter one of the two fields that the dart may be in.</source>
   <translation>Zadejte první ze dvou polí, ve kterých šipka může být.</translation>
  </message>
  <message>
   <source>Enter the throw</source>
   <translation>Zapsat hod</translation>
  </message>
  <message>
   <source>Issue the coupon</source>
   <translation>Vydat kupón</translation>
  </message>
  <message>
   <source>Missed it, next</source>
   <translation>Nevyšlo, další</translation>
  </message>
  <message>
   <source>Now the other field. The lower one counts.</source>
   <translation>Teď druhé pole. Platí to nižší.</translation>
  </message>
  <message>
   <source>Pick the dart to change first.</source>
   <translation>Nejdřív vyberte hod, který chcete změnit.</translation>
  </message>
  <message>
   <source>Start throwing</source>
   <translation>Začít házet</translation>
  </message>
  <message>
   <source>Step back</source>
   <translation>Odstoupit</translation>
  </message>
  <message>
   <source>The chips are gone</source>
   <translation>Žetony už nemá</translation>
  </message>
  <message>
   <source>The guest may throw. Enter the first dart.</source>
   <translation>Host může házet. Zadejte první šipku.</translation>
  </message>
  <message>
   <source>may throw</source>
   <translation>smí házet</translation>
  </message>
  <message>
   <source>throwing</source>
   <translation>hází</translation>
  </message>
 </context>
 <context>
  <name>ui/games/darts/wording</name>
  <message>
   <source>double {n}</source>
   <translation>double {n}</translation>
  </message>
  <message>
   <source>inner bull</source>
   <translation>vnitřní střed</translation>
  </message>
  <message>
   <source>miss</source>
   <comment>noun</comment>
   <translation>mimo</translation>
  </message>
  <message>
   <source>outer bull</source>
   <translation>vnější střed</translation>
  </message>
  <message>
   <source>triple {n}</source>
   <translation>triple {n}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/dice/felt</name>
  <message>
   <source>Hold all alike: S and the number</source>
   <translation>Odložit stejné: S a číslo</translation>
  </message>
  <message>
   <source>Throws left: {n}</source>
   <translation>Zbývá hodů: {n}</translation>
  </message>
  <message>
   <source>Throws: {n}</source>
   <translation>Hody: {n}</translation>
  </message>
  <message>
   <source>{n} · held</source>
   <translation>{n} · stranou</translation>
  </message>
 </context>
 <context>
  <name>ui/games/dice/game_card</name>
  <message>
   <source>All nine: jackpot</source>
   <translation>Všech devět: jackpot</translation>
  </message>
  <message>
   <source>Game card</source>
   <translation>Herní karta</translation>
  </message>
 </context>
 <context>
  <name>ui/games/dice/help</name>
  <message>
   <source>Choose among the figures that fit, and take it</source>
   <translation>Vybrat z hozených figur a vzít ji</translation>
  </message>
  <message>
   <source>Give up the round</source>
   <translation>Vzdát kolo</translation>
  </message>
  <message>
   <source>Hint: the best chance, the best return, or none</source>
   <translation>Rada: nejvyšší šance, nejvyšší výplata, nebo žádná</translation>
  </message>
  <message>
   <source>Hold or release a die</source>
   <translation>Odložit nebo vrátit kostku</translation>
  </message>
  <message>
   <source>Hold the dice that the hint names</source>
   <translation>Odložit kostky podle rady</translation>
  </message>
  <message>
   <source>Mark a miss</source>
   <translation>Označit kolo bez figury</translation>
  </message>
  <message>
   <source>Stake and throw, or throw again</source>
   <translation>Vsadit a hodit, nebo hodit znovu</translation>
  </message>
  <message>
   <source>Take or mark the figure with that letter</source>
   <translation>Vzít nebo označit figuru s daným písmenem</translation>
  </message>
  <message>
   <source>Throw all six again, although a figure lies there</source>
   <translation>Hodit znovu všemi šesti, i když figura padla</translation>
  </message>
  <message>
   <source>Type the final six dice; Backspace takes one back</source>
   <translation>Zadat konečných šest kostek; Backspace jednu smaže</translation>
  </message>
  <message>
   <source>With 1 to 6: hold every die that shows that number</source>
   <translation>S klávesou 1 až 6: odložit všechny kostky s tímto číslem</translation>
  </message>
 </context>
 <context>
  <name>ui/games/dice/hint</name>
  <message>
   <source>Hint</source>
   <translation>Rada</translation>
  </message>
  <message>
   <source>Hint: chance</source>
   <translation>Rada: šance</translation>
  </message>
  <message>
   <source>Hint: return</source>
   <translation>Rada: výplata</translation>
  </message>
  <message>
   <source>Hold {dice}</source>
   <translation>Odložte {dice}</translation>
  </message>
  <message>
   <source>Stop here</source>
   <translation>Už neházejte</translation>
  </message>
  <message>
   <source>Throw all six</source>
   <translation>Hoďte všemi šesti</translation>
  </message>
  <message>
   <source>With best play</source>
   <translation>Při nejlepší hře</translation>
  </message>
  <message>
   <source>{step}: chance {chance} %, return {returns} %</source>
   <translation>{step}: šance {chance} %, výplata {returns} %</translation>
  </message>
 </context>
 <context>
  <name>ui/games/dice/tab</name>
  <message>
   <source>Check the result and pay it. To change it, pick another figure.</source>
   <translation>Zkontrolujte výsledek a vyplaťte. Změníte ho výběrem jiné figury.</translation>
  </message>
  <message>
   <source>Choose one of the lit figures.</source>
   <translation>Vyberte jednu z rozsvícených figur.</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>Smazat</translation>
  </message>
  <message>
   <source>Final dice</source>
   <translation>Konečný hod</translation>
  </message>
  <message>
   <source>Follow the hint, or settle on these dice.</source>
   <translation>Házejte podle rady, nebo tyto kostky potvrďte.</translation>
  </message>
  <message>
   <source>Hold dice by click or keys 1 to 6, and throw again.</source>
   <translation>Odložte kostky kliknutím či klávesami 1 až 6 a házejte dál.</translation>
  </message>
  <message>
   <source>Hold these</source>
   <translation>Podle rady</translation>
  </message>
  <message>
   <source>Next player</source>
   <translation>Další hráč</translation>
  </message>
  <message>
   <source>Next throw</source>
   <translation>Další hod</translation>
  </message>
  <message>
   <source>No die shows {n}.</source>
   <translation>Na žádné kostce není {n}.</translation>
  </message>
  <message>
   <source>Set the stake and throw.</source>
   <translation>Zadejte sázku a házejte.</translation>
  </message>
  <message>
   <source>Set the stake. Place it, or mark the figure by its letter.</source>
   <translation>Nastavte sázku. Vsaďte ji, nebo označte figuru písmenem.</translation>
  </message>
  <message>
   <source>Take a lit figure, or hold dice and throw again.</source>
   <translation>Vezměte rozsvícenou figuru, nebo odložte kostky a házejte dál.</translation>
  </message>
  <message>
   <source>Take: {figure}</source>
   <translation>Vzít: {figure}</translation>
  </message>
  <message>
   <source>Throw</source>
   <comment>dice</comment>
   <translation>Hodit</translation>
  </message>
  <message>
   <source>Throw the six dice.</source>
   <translation>Hoďte šesti kostkami.</translation>
  </message>
  <message>
   <source>Type the final six dice, or mark a figure by its letter.</source>
   <translation>Zadejte konečných šest kostek, nebo označte figuru písmenem.</translation>
  </message>
  <message>
   <source>Type the six dice of throw {n}.</source>
   <translation>Zadejte šest kostek {n}. hodu.</translation>
  </message>
  <message>
   <source>Which number do you hold? Press 1 to 6.</source>
   <translation>Které číslo odkládáte? Stiskněte 1 až 6.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/bonus</name>
  <message>
   <source>Add</source>
   <translation>Přidat</translation>
  </message>
  <message>
   <source>The house's bonus to the pot</source>
   <translation>Bonus kasina do potu</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/count</name>
  <message>
   <source>Folded</source>
   <comment>button</comment>
   <translation>Složeno</translation>
  </message>
  <message>
   <source>Hand out the chips. {shares}</source>
   <translation>Rozdejte žetony. {shares}</translation>
  </message>
  <message>
   <source>How much did the next player put in? After the last: showdown.</source>
   <translation>Kolik má v potu další hráč? Po posledním zvolte Ukázat karty.</translation>
  </message>
  <message>
   <source>How much did they put in, in all? Start at the small blind: pick that seat.</source>
   <translation>Kolik má celkem v potu? Začněte small blindem: vyberte to místo.</translation>
  </message>
  <message>
   <source>How much did they put in, in all? Start left of the button: pick that seat.</source>
   <translation>Kolik má celkem v potu? Začněte vlevo od buttonu: vyberte to místo.</translation>
  </message>
  <message>
   <source>Put in</source>
   <translation>Vklad</translation>
  </message>
  <message>
   <source>Showdown</source>
   <translation>Ukázat karty</translation>
  </message>
  <message>
   <source>Start at the small blind. How much did they put in, in all?</source>
   <translation>Začněte hráčem na small blindu. Kolik má celkem v potu?</translation>
  </message>
  <message>
   <source>Start left of the button. How much did they put in, in all?</source>
   <translation>Začněte hráčem po levici buttonu. Kolik má celkem v potu?</translation>
  </message>
  <message>
   <source>Still in</source>
   <translation>Ve hře</translation>
  </message>
  <message>
   <source>The table is full. Go on to the showdown.</source>
   <translation>Stůl je plný. Zvolte Ukázat karty.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/count nothing_put_in</name>
  <message>
   <source>A player who is still in has put in at least 1.</source>
   <translation>Hráč, který zůstal ve hře, má v potu aspoň 1.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/entry</name>
  <message>
   <source>A side pot is still open. Who has the next best hand?</source>
   <translation>Zbývá vedlejší pot. Kdo má další nejlepší karty?</translation>
  </message>
  <message>
   <source>Best hand</source>
   <translation>Nejlepší karty</translation>
  </message>
  <message>
   <source>Confirm, or add an equal hand.</source>
   <translation>Potvrďte, nebo přidejte hráče se stejně silnými kartami.</translation>
  </message>
  <message>
   <source>Enter the five shared cards.</source>
   <translation>Zadejte pět společných karet.</translation>
  </message>
  <message>
   <source>Enter this player's cards.</source>
   <translation>Zadejte karty tohoto hráče.</translation>
  </message>
  <message>
   <source>Equal hand</source>
   <translation>Stejně silné</translation>
  </message>
  <message>
   <source>Hand bonus</source>
   <translation>Bonus za karty</translation>
  </message>
  <message>
   <source>Mark every hand that earns a bonus, beaten ones too, and confirm.</source>
   <translation>Označte všechny kombinace s bonusem, i poražené, a potvrďte.</translation>
  </message>
  <message>
   <source>Number {n}</source>
   <translation>{n}. v pořadí</translation>
  </message>
  <message>
   <source>Only rank</source>
   <translation>Určit vítěze</translation>
  </message>
  <message>
   <source>Who has an equal hand?</source>
   <translation>Kdo má stejně silné karty?</translation>
  </message>
  <message>
   <source>Who has the best hand? Press the number on their cards, or tap them.</source>
   <translation>Kdo má nejlepší karty? Stiskněte číslo na nich, nebo na ně klepněte.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/felt</name>
  <message>
   <source>Player {n}</source>
   <translation>Hráč {n}</translation>
  </message>
  <message>
   <source>gets {n}</source>
   <translation>bere {n}</translation>
  </message>
  <message>
   <source>next hand</source>
   <translation>od další partie</translation>
  </message>
  <message>
   <source>sits out</source>
   <translation>má pauzu</translation>
  </message>
  <message>
   <source>switched off</source>
   <translation>vypnutý</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/furniture</name>
  <message>
   <source>Ante {n}</source>
   <translation>Povinná sázka {n}</translation>
  </message>
  <message>
   <source>Blinds {small} and {big}</source>
   <translation>Blindy {small} a {big}</translation>
  </message>
  <message>
   <source>Seat {n} is free</source>
   <translation>Místo {n} je volné</translation>
  </message>
  <message>
   <source>The house adds a bonus</source>
   <translation>Kasino přidává bonus</translation>
  </message>
  <message>
   <source>bets up to {most}</source>
   <translation>příhoz nejvýš {most}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/help</name>
  <message>
   <source>Add the house's bonus to the pot</source>
   <translation>Přidat do potu bonus kasina</translation>
  </message>
  <message>
   <source>After a showdown: light another hand's five cards</source>
   <translation>Po ukázání karet: zvýraznit pět karet dalšího hráče</translation>
  </message>
  <message>
   <source>All check, or the rest call</source>
   <translation>Všichni dají check, nebo zbytek dorovná</translation>
  </message>
  <message>
   <source>At a showdown: rank the hands by seat number; 0 is the croupier</source>
   <translation>Při ukázání karet: určit pořadí čísly míst; 0 je krupiér</translation>
  </message>
  <message>
   <source>Bet or raise; or type the amount and press Enter</source>
   <translation>Vsadit nebo zvýšit; nebo napište částku a stiskněte Enter</translation>
  </message>
  <message>
   <source>Between hands: the picked player sits out, or comes back</source>
   <translation>Mezi partiemi: vybraný hráč si dá pauzu, nebo se vrátí</translation>
  </message>
  <message>
   <source>Check or call</source>
   <translation>Check nebo dorovnat</translation>
  </message>
  <message>
   <source>Go back one entry</source>
   <translation>Vrátit se o krok</translation>
  </message>
  <message>
   <source>Hold to look at your cards, or hold them on the table</source>
   <translation>Držením se podíváte na své karty; lze je podržet i na stole</translation>
  </message>
  <message>
   <source>Jump to the bettor, as a click does: those before check or call</source>
   <translation>Přeskočit na sázejícího (i kliknutím): hráči před ním dají check či dorovnají</translation>
  </message>
  <message>
   <source>Mark a card to change</source>
   <translation>Označit kartu k výměně</translation>
  </message>
  <message>
   <source>The chart of hands</source>
   <translation>Přehled kombinací</translation>
  </message>
  <message>
   <source>The largest bet that is allowed</source>
   <translation>Nejvyšší povolený příhoz</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/opening</name>
  <message>
   <source>Bet on the laptop</source>
   <translation>Sázet v počítači</translation>
  </message>
  <message>
   <source>Bonuses are paid only when two people or more play.</source>
   <translation>Bonusy platí, jen když hrají aspoň dva lidé.</translation>
  </message>
  <message>
   <source>Count a hand that was bet with chips, or scan badges to bet credits.</source>
   <translation>Zadejte výsledek partie hrané se žetony, nebo načtěte visačky a hrajte o kredity.</translation>
  </message>
  <message>
   <source>Count chips</source>
   <translation>Spočítat výhru</translation>
  </message>
  <message>
   <source>Deal the cards. The laptop keeps the bets, and pays the pot.</source>
   <translation>Rozdejte karty. Notebook povede sázky a vyplatí pot.</translation>
  </message>
  <message>
   <source>Deal the next hand.</source>
   <translation>Rozdejte další partii.</translation>
  </message>
  <message>
   <source>Poker needs two players with credits. Scan a badge.</source>
   <translation>Poker potřebuje dva hráče s kredity. Načtěte visačku.</translation>
  </message>
  <message>
   <source>Poker needs two players. Scan a badge, or add a hologram with O.</source>
   <translation>Na poker musí být dva. Načtěte visačku, nebo klávesou O přidejte hologram.</translation>
  </message>
  <message>
   <source>With phones (Ctrl+P), each guest sees their own cards.</source>
   <translation>S telefony (Ctrl+P) vidí každý své karty u sebe.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/tab</name>
  <message>
   <source>All check</source>
   <translation>Všichni check</translation>
  </message>
  <message>
   <source>Bonus {n}</source>
   <translation>Bonus {n}</translation>
  </message>
  <message>
   <source>Hands</source>
   <translation>Kombinace</translation>
  </message>
  <message>
   <source>Next hand</source>
   <translation>Další partie</translation>
  </message>
  <message>
   <source>Nobody looks at a hologram's cards.</source>
   <translation>Hologramu se do karet nikdo nedívá.</translation>
  </message>
  <message>
   <source>Rest call</source>
   <translation>Zbytek dorovná</translation>
  </message>
  <message>
   <source>Those before this player call. What do they do?</source>
   <translation>Hráči před ním dorovnávají. Co udělá on?</translation>
  </message>
  <message>
   <source>Those before this player check. What do they do?</source>
   <translation>Hráči před ním dávají check. Co udělá on?</translation>
  </message>
  <message>
   <source>Won't show</source>
   <translation>Neukáže</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/tags</name>
  <message>
   <source>kicker</source>
   <translation>rozhoduje</translation>
  </message>
 </context>
 <context>
  <name>ui/games/poker/turns</name>
  <message>
   <source>Bet</source>
   <comment>poker amount</comment>
   <translation>Sázka</translation>
  </message>
  <message>
   <source>Bet</source>
   <comment>poker button</comment>
   <translation>Vsadit</translation>
  </message>
  <message>
   <source>Bet, or check to see the flop.</source>
   <translation>Vsaďte, nebo dejte check a přijde flop.</translation>
  </message>
  <message>
   <source>Call or fold.</source>
   <translation>Dorovnejte, nebo složte.</translation>
  </message>
  <message>
   <source>Call, raise or fold.</source>
   <translation>Dorovnejte, zvyšte, nebo složte.</translation>
  </message>
  <message>
   <source>Change the cards first.</source>
   <translation>Nejdřív vyměňte karty.</translation>
  </message>
  <message>
   <source>Check or bet.</source>
   <translation>Dejte check, nebo vsaďte.</translation>
  </message>
  <message>
   <source>Check or fold.</source>
   <translation>Dejte check, nebo složte.</translation>
  </message>
  <message>
   <source>Check or raise.</source>
   <translation>Dejte check, nebo zvyšte.</translation>
  </message>
  <message>
   <source>Deal the cards.</source>
   <translation>Rozdejte karty.</translation>
  </message>
  <message>
   <source>Deal the flop.</source>
   <translation>Vyložte flop.</translation>
  </message>
  <message>
   <source>Deal the river.</source>
   <translation>Vyložte river.</translation>
  </message>
  <message>
   <source>Deal the turn.</source>
   <translation>Vyložte turn.</translation>
  </message>
  <message>
   <source>Look at what came, then pass the laptop on.</source>
   <translation>Prohlédněte si nové karty a předejte notebook dál.</translation>
  </message>
  <message>
   <source>Mark the cards to change: press 1 to 5, or tap them.</source>
   <translation>Označte karty k výměně: klávesami 1 až 5, nebo klepnutím.</translation>
  </message>
  <message>
   <source>More by</source>
   <translation>Příhoz</translation>
  </message>
  <message>
   <source>Only the pot</source>
   <translation>Jen pot</translation>
  </message>
  <message>
   <source>Raise by {n} to {total}</source>
   <translation>Zvýšit o {n} na {total}</translation>
  </message>
  <message>
   <source>Raise to {n}</source>
   <translation>Zvýšit na {n}</translation>
  </message>
  <message>
   <source>Show for a bonus</source>
   <translation>Ukázat pro bonus</translation>
  </message>
  <message>
   <source>The others have folded, and this hand earns a bonus. Show it.</source>
   <translation>Ostatní složili a za tyto karty je bonus. Ukažte je.</translation>
  </message>
  <message>
   <source>The others have folded. With a full house or better, show it for the bonus.</source>
   <translation>Ostatní složili. Máte-li full house nebo víc, ukažte karty a dostanete bonus.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/rings/felt</name>
  <message>
   <source>Winnings</source>
   <translation>Výhra</translation>
  </message>
  <message>
   <source>for one ring on the peg</source>
   <translation>za jediný kroužek na kolíku</translation>
  </message>
 </context>
 <context>
  <name>ui/games/rings/help</name>
  <message>
   <source>Give the stake back before the first ring</source>
   <translation>Vrátit sázku před prvním kroužkem</translation>
  </message>
  <message>
   <source>Hit</source>
   <comment>a ring</comment>
   <translation>Zásah</translation>
  </message>
  <message>
   <source>Start, or pay the result</source>
   <translation>Začít, nebo vyplatit výsledek</translation>
  </message>
  <message>
   <source>The whole game, won or lost</source>
   <translation>Celá hra najednou: výhra, nebo prohra</translation>
  </message>
 </context>
 <context>
  <name>ui/games/rings/tab</name>
  <message>
   <source>All missed</source>
   <translation>Všechny mimo</translation>
  </message>
  <message>
   <source>Enter each ring, or click the peg or the floor.</source>
   <translation>Zapisujte kroužky, nebo klikejte na kolík či vedle něj.</translation>
  </message>
  <message>
   <source>Lost</source>
   <comment>the whole game</comment>
   <translation>Prohra</translation>
  </message>
  <message>
   <source>Lost after all</source>
   <translation>Přece jen prohra</translation>
  </message>
  <message>
   <source>Set the stake and start, or enter a whole game at once.</source>
   <translation>Zadejte sázku a začněte, nebo zapište celou hru najednou.</translation>
  </message>
  <message>
   <source>Won</source>
   <comment>the whole game</comment>
   <translation>Výhra</translation>
  </message>
  <message>
   <source>Won after all</source>
   <translation>Přece jen výhra</translation>
  </message>
 </context>
 <context>
  <name>ui/games/roulette/close_up</name>
  <message>
   <source>{n} on {bet}</source>
   <translation>{bet} · sázka {n}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/roulette/countdown</name>
  <message>
   <source>Countdown</source>
   <translation>Odpočet</translation>
  </message>
  <message>
   <source>Stop ({n} s)</source>
   <translation>Stop ({n} s)</translation>
  </message>
 </context>
 <context>
  <name>ui/games/roulette/felt</name>
  <message>
   <source>One bet a player · {least} to {most}</source>
   <translation>Jedna sázka na hráče · {least} až {most}</translation>
  </message>
  <message>
   <source>The last numbers</source>
   <translation>Poslední čísla</translation>
  </message>
  <message>
   <source>pays {n}×</source>
   <translation>vrací {n}×</translation>
  </message>
 </context>
 <context>
  <name>ui/games/roulette/help</name>
  <message>
   <source>After a click on one number: it is a bet, and not the ball</source>
   <translation>Po kliknutí na číslo: je to sázka, ne kulička</translation>
  </message>
  <message>
   <source>Bet on 1–18 or 19–36</source>
   <translation>Vsadit na 1–18 nebo 19–36</translation>
  </message>
  <message>
   <source>Bet on odd or even</source>
   <translation>Vsadit na liché nebo sudé</translation>
  </message>
  <message>
   <source>Bet on red or black</source>
   <translation>Vsadit na červenou nebo černou</translation>
  </message>
  <message>
   <source>Choose any bet: type 17 or 17-21, or use the arrows; then Enter</source>
   <translation>Libovolná sázka: napište 17 či 17-21, nebo použijte šipky; pak Enter</translation>
  </message>
  <message>
   <source>Enter the number; Enter again pays</source>
   <translation>Zapsat číslo; další Enter vyplatí</translation>
  </message>
  <message>
   <source>Lock the bets</source>
   <translation>Uzavřít sázky</translation>
  </message>
  <message>
   <source>Remove the player's bet</source>
   <translation>Odebrat sázku hráče</translation>
  </message>
  <message>
   <source>Repeat everyone's last bet</source>
   <translation>Zopakovat poslední sázky všech</translation>
  </message>
  <message>
   <source>Repeat the player's last bet</source>
   <translation>Zopakovat poslední sázku hráče</translation>
  </message>
  <message>
   <source>With 1, 2 or 3: bet on a dozen or a column</source>
   <translation>S číslem 1, 2 nebo 3: vsadit na tucet nebo sloupec</translation>
  </message>
 </context>
 <context>
  <name>ui/games/roulette/tab</name>
  <message>
   <source>Again</source>
   <translation>Znovu</translation>
  </message>
  <message>
   <source>All again</source>
   <translation>Všichni</translation>
  </message>
  <message>
   <source>Bet on {n}</source>
   <translation>Vsadit na {n}</translation>
  </message>
  <message>
   <source>Enter the number</source>
   <translation>Zapsat číslo</translation>
  </message>
  <message>
   <source>Enter {n}</source>
   <translation>Zapsat {n}</translation>
  </message>
  <message>
   <source>First say whether {n} is the ball's number or a bet.</source>
   <translation>Nejdřív určete, zda číslo {n} padlo, nebo je to sázka.</translation>
  </message>
  <message>
   <source>Lock</source>
   <comment>the bets</comment>
   <translation>Uzavřít</translation>
  </message>
  <message>
   <source>Next spin</source>
   <translation>Další kolo</translation>
  </message>
  <message>
   <source>No bet was chosen.</source>
   <translation>Není vybráno, na co se sází.</translation>
  </message>
  <message>
   <source>No bets are down. Press again to go on without any.</source>
   <translation>Nikdo nevsadil. Dalším stiskem budete pokračovat bez sázek.</translation>
  </message>
  <message>
   <source>Pick the next player, or click to move this bet.</source>
   <translation>Vyberte dalšího hráče, nebo sázku přesuňte.</translation>
  </message>
  <message>
   <source>Scan a badge to seat a guest, or spin for a table with chips.</source>
   <translation>Načtěte visačku. Hraje-li se o žetony, rovnou točte.</translation>
  </message>
  <message>
   <source>Seat a guest first.</source>
   <translation>Nejdřív usaďte hosta.</translation>
  </message>
  <message>
   <source>Set the stake and click a bet.</source>
   <translation>Napište částku a klikněte na pole.</translation>
  </message>
  <message>
   <source>Spin</source>
   <translation>Roztočit</translation>
  </message>
  <message>
   <source>Spin the wheel. Then type the number, or click it.</source>
   <translation>Roztočte ruletu. Pak napište číslo, nebo na něj klikněte.</translation>
  </message>
  <message>
   <source>The ball is on {n}</source>
   <translation>Padlo {n}</translation>
  </message>
  <message>
   <source>The bets are locked. Spin the wheel.</source>
   <translation>Sázky jsou uzavřeny. Roztočte ruletu.</translation>
  </message>
  <message>
   <source>The bets are not locked. Is {n} the ball's number, or a bet?</source>
   <translation>Sázky nejsou uzavřené. Padlo číslo {n}, nebo je to sázka?</translation>
  </message>
  <message>
   <source>The click on {n} was not used.</source>
   <translation>Kliknutí na číslo {n} neplatí.</translation>
  </message>
  <message>
   <source>The lit bets win. Pay them in chips, then go on.</source>
   <translation>Vyhrávají zvýrazněné sázky. Vyplaťte je v žetonech a pokračujte.</translation>
  </message>
  <message>
   <source>Type the right number, or click it.</source>
   <translation>Napište správné číslo, nebo na ně klikněte.</translation>
  </message>
  <message>
   <source>Use the arrows, or type a number (17) or a span (17-21).</source>
   <translation>Použijte šipky, nebo napište číslo (17) či rozsah (17-21).</translation>
  </message>
  <message>
   <source>{n} was not used. For the ball's number, lock the bets first. For a stake, click the bet.</source>
   <translation>Číslo {n} se nepoužilo. Padlo-li v ruletě, nejdřív uzavřete sázky. Je-li to částka, klikněte na pole.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/staking</name>
  <message>
   <source>Left out, as their last stake is out of reach: {names}</source>
   <translation>Stejnou sázku teď vsadit nemůže, a proto nehraje: {names}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/hand</name>
  <message>
   <source>Drawn</source>
   <translation>Líznutá</translation>
  </message>
  <message>
   <source>Use {power}</source>
   <translation>Použít {power}</translation>
  </message>
  <message>
   <source>{name}: tap to play</source>
   <translation>{name}: klepněte a hrajte</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/help</name>
  <message>
   <source>A poisoned card, or one that the winner played, from the lowest value</source>
   <translation>Otrávená karta nebo karta zahraná vítězem, od nejnižší hodnoty</translation>
  </message>
  <message>
   <source>Hold to glance at the picked player's hand</source>
   <translation>Podržením nahlédnout do karet vybraného hráče</translation>
  </message>
  <message>
   <source>Pass although a card fits, where the rules allow it</source>
   <translation>Pasovat, i když se karta hodí (dovolují-li to pravidla)</translation>
  </message>
  <message>
   <source>Pick a card, or the target of its power</source>
   <translation>Vybrat kartu nebo cíl její funkce</translation>
  </message>
  <message>
   <source>Pick a player's row</source>
   <translation>Vybrat řádek hráče</translation>
  </message>
  <message>
   <source>Pick a scored round, to change it</source>
   <translation>Vybrat zapsané kolo a opravit ho</translation>
  </message>
  <message>
   <source>Pick another card, or cover the hand</source>
   <translation>Vybrat jinou kartu nebo karty zakrýt</translation>
  </message>
  <message>
   <source>Play the card without its power</source>
   <translation>Zahrát kartu bez funkce</translation>
  </message>
  <message>
   <source>Take the last card out of the count</source>
   <translation>Odebrat poslední započítanou kartu</translation>
  </message>
  <message>
   <source>Take the picked player's last poisoned card away</source>
   <translation>Odebrat vybranému hráči poslední otrávenou kartu</translation>
  </message>
  <message>
   <source>Take the turn: the hand opens if there is a choice</source>
   <translation>Začít tah: karty se odkryjí, když je z čeho vybírat</translation>
  </message>
  <message>
   <source>The main button: the stake, the start, the next step</source>
   <translation>Hlavní tlačítko: sázka, zahájení, další krok</translation>
  </message>
  <message>
   <source>The picked player gives up the game</source>
   <translation>Vybraný hráč vzdává partii</translation>
  </message>
  <message>
   <source>The round has no winner</source>
   <translation>Kolo nemá vítěze</translation>
  </message>
  <message>
   <source>Withdraw the picked player's stake</source>
   <translation>Vrátit sázku vybranému hráči</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/paytable</name>
  <message>
   <source>from {total}</source>
   <translation>od {total}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/places</name>
  <message>
   <source>Deck</source>
   <comment>tribbles</comment>
   <translation>Balíček</translation>
  </message>
  <message>
   <source>Discards</source>
   <comment>pile</comment>
   <translation>Odloženo</translation>
  </message>
  <message>
   <source>Free seat</source>
   <translation>Volné místo</translation>
  </message>
  <message>
   <source>Hand</source>
   <comment>tribbles</comment>
   <translation>Ruka</translation>
  </message>
  <message>
   <source>Played</source>
   <comment>pile</comment>
   <translation>Zahráno</translation>
  </message>
  <message>
   <source>Played {n}</source>
   <translation>Zahráno {n}</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/score_sheet</name>
  <message>
   <source>Cards played: {n}</source>
   <translation>Zahraných karet: {n}</translation>
  </message>
  <message>
   <source>Not paid</source>
   <translation>Bez výhry</translation>
  </message>
  <message>
   <source>Poisoned a card of</source>
   <translation>Boduje za otrávenou kartu</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>Výsledek</translation>
  </message>
  <message>
   <source>Round {n}</source>
   <translation>{n}. kolo</translation>
  </message>
  <message>
   <source>Total</source>
   <comment>score</comment>
   <translation>Celkem</translation>
  </message>
  <message>
   <source>Winner</source>
   <translation>Vítěz</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/scoreboard</name>
  <message>
   <source>Just played</source>
   <translation>Poslední karta</translation>
  </message>
  <message>
   <source>Points so far</source>
   <translation>Dosavadní body</translation>
  </message>
  <message>
   <source>a pass</source>
   <translation>pas</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/scoring</name>
  <message>
   <source>Change round {n}: its winner, their cards, or what was poisoned.</source>
   <translation>Opravte {n}. kolo: vítěze, jeho karty nebo otrávené karty.</translation>
  </message>
  <message>
   <source>No winner</source>
   <translation>Bez vítěze</translation>
  </message>
  <message>
   <source>Note each poisoned card in the poisoner's row, and then the round's winner.</source>
   <translation>Otrávené karty zapisujte tomu, kdo je otrávil. Nakonec označte vítěze kola.</translation>
  </message>
  <message>
   <source>Score the round</source>
   <translation>Zapsat kolo</translation>
  </message>
  <message>
   <source>Tap each card that the winner played, but no discarded one.</source>
   <translation>Naklepejte všechny karty, které vítěz zahrál. Odložené se nepočítají.</translation>
  </message>
  <message>
   <source>This player has poisoned no card in that round.</source>
   <translation>Tento hráč v tom kole žádnou kartu neotrávil.</translation>
  </message>
  <message>
   <source>Won the round</source>
   <translation>Vyhrává kolo</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/tab</name>
  <message>
   <source>All four are ready.</source>
   <translation>Všichni čtyři jsou připraveni.</translation>
  </message>
  <message>
   <source>All four stakes are in.</source>
   <translation>Všichni čtyři mají vsazeno.</translation>
  </message>
  <message>
   <source>Check the result and pay it. To change a score, pick it.</source>
   <translation>Zkontrolujte výsledek a vyplaťte. Chcete-li změnit body, vyberte je.</translation>
  </message>
  <message>
   <source>Enter this player's stake.</source>
   <translation>Zadejte sázku tohoto hráče.</translation>
  </message>
  <message>
   <source>Start the game</source>
   <translation>Zahájit partii</translation>
  </message>
  <message>
   <source>V fills the table with holograms.</source>
   <translation>Klávesa V doplní hologramy.</translation>
  </message>
  <message>
   <source>{name} leaves the game and loses the stake of {stake}. The others play on.</source>
   <translation>{name} opouští partii a přichází o sázku {stake}. Ostatní hrají dál.</translation>
  </message>
 </context>
 <context>
  <name>ui/games/tribbles/turns</name>
  <message>
   <source>Another card</source>
   <translation>Jiná karta</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>Zakrýt</translation>
  </message>
  <message>
   <source>Deal round {n}.</source>
   <translation>Rozdejte {n}. kolo.</translation>
  </message>
  <message>
   <source>Do you use the card's power?</source>
   <translation>Použijete funkci karty?</translation>
  </message>
  <message>
   <source>Pick a card. {card}: {effect}</source>
   <translation>Vyberte kartu. {card}: {effect}</translation>
  </message>
  <message>
   <source>Take the turn</source>
   <translation>Jsem na tahu</translation>
  </message>
  <message>
   <source>The others look away. Your hand opens if you have a choice.</source>
   <translation>Ostatní ať se nedívají. Karty se odkryjí, když máte na výběr.</translation>
  </message>
  <message>
   <source>Which card do you discard?</source>
   <translation>Kterou kartu odložíte?</translation>
  </message>
  <message>
   <source>Which card do you rescue?</source>
   <translation>Kterou kartu zachráníte?</translation>
  </message>
  <message>
   <source>Whose deck do you poison?</source>
   <translation>Čí balíček otrávíte?</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera</name>
  <message>
   <source>The camera is off.</source>
   <translation>Kamera je vypnutá.</translation>
  </message>
  <message>
   <source>There is no camera “{wanted}”, so {name} is used.</source>
   <translation>Kamera „{wanted}“ tu není, používá se {name}.</translation>
  </message>
  <message>
   <source>{name} is used. Choose another under Station, Camera.</source>
   <translation>Používá se {name}. Jinou vyberete na záložce Stanoviště v části Kamera.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_busy</name>
  <message>
   <source>The camera gives no picture. Close the program that uses it, or allow cameras in the system's privacy settings.</source>
   <translation>Kamera nedává obraz. Zavřete program, který ji používá, nebo ji povolte v systémovém nastavení soukromí.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_denied</name>
  <message>
   <source>The system does not allow the camera. Allow it for Risa Desktop in the privacy settings.</source>
   <translation>Systém kameru nepovolil. Povolte ji programu Risa Desktop v nastavení soukromí.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_file</name>
  <message>
   <source>{name} cannot be played.</source>
   <translation>Soubor {name} nelze přehrát.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_gone</name>
  <message>
   <source>The camera was unplugged. It starts again when it is back.</source>
   <translation>Kamera se odpojila. Po připojení se sama znovu spustí.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_libraries</name>
  <message>
   <source>The camera needs system libraries. On Debian or Ubuntu, run: {command}</source>
   <translation>Kamera potřebuje systémové knihovny. V Debianu nebo Ubuntu spusťte: {command}</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera camera_not_installed</name>
  <message>
   <source>The camera's part cannot be loaded: {why}</source>
   <translation>Součást pro kameru nelze načíst: {why}</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/camera no_camera</name>
  <message>
   <source>No camera was found. Plug one in, or find guests by name.</source>
   <translation>Žádná kamera se nenašla. Připojte ji, nebo hledejte hosty podle jména.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/camera/viewfinder</name>
  <message>
   <source>Badge here</source>
   <translation>Visačku sem</translation>
  </message>
  <message>
   <source>Camera</source>
   <translation>Kamera</translation>
  </message>
  <message>
   <source>Closer</source>
   <translation>Blíž</translation>
  </message>
  <message>
   <source>No picture</source>
   <translation>Bez obrazu</translation>
  </message>
  <message>
   <source>One moment…</source>
   <translation>Okamžik…</translation>
  </message>
  <message>
   <source>Read</source>
   <comment>code</comment>
   <translation>Načteno</translation>
  </message>
  <message>
   <source>To the middle</source>
   <translation>Doprostřed</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/entry_kinds</name>
  <message>
   <source>Award to everyone</source>
   <translation>Odměna pro všechny</translation>
  </message>
  <message>
   <source>Back in the wallet</source>
   <translation>Zpět v peněžence</translation>
  </message>
  <message>
   <source>Balance corrected</source>
   <translation>Oprava zůstatku</translation>
  </message>
  <message>
   <source>Bank restored</source>
   <translation>Obnova banky</translation>
  </message>
  <message>
   <source>Borne by the house</source>
   <translation>Na účet kasina</translation>
  </message>
  <message>
   <source>Chips drawn</source>
   <translation>Výdej žetonů</translation>
  </message>
  <message>
   <source>Chips handed in</source>
   <translation>Příjem žetonů</translation>
  </message>
  <message>
   <source>Chips undone</source>
   <translation>Storno žetonů</translation>
  </message>
  <message>
   <source>Correction undone</source>
   <translation>Storno opravy</translation>
  </message>
  <message>
   <source>Guests merged</source>
   <translation>Sloučení hostů</translation>
  </message>
  <message>
   <source>Left the seat</source>
   <translation>Odchod od stolu</translation>
  </message>
  <message>
   <source>Owed for a changed round</source>
   <translation>Dluh za změněné kolo</translation>
  </message>
  <message>
   <source>Pack taken back</source>
   <translation>Storno balíčku</translation>
  </message>
  <message>
   <source>Payout</source>
   <translation>Výplata</translation>
  </message>
  <message>
   <source>Prize</source>
   <translation>Nákup ceny</translation>
  </message>
  <message>
   <source>Recovered seat settled</source>
   <translation>Dorovnání náhrady</translation>
  </message>
  <message>
   <source>Round changed</source>
   <translation>Změna kola</translation>
  </message>
  <message>
   <source>Round voided</source>
   <translation>Storno kola</translation>
  </message>
  <message>
   <source>Sat down</source>
   <translation>Usazení</translation>
  </message>
  <message>
   <source>Seat recovered</source>
   <translation>Náhrada za místo</translation>
  </message>
  <message>
   <source>Sent to a seat</source>
   <translation>Odesláno ke stolu</translation>
  </message>
  <message>
   <source>Stake taken back</source>
   <translation>Sázka vzata zpět</translation>
  </message>
  <message>
   <source>Starter pack</source>
   <translation>Startovací balíček</translation>
  </message>
  <message>
   <source>Taken for a changed round</source>
   <translation>Strženo za změněné kolo</translation>
  </message>
  <message>
   <source>The house's part</source>
   <translation>Podíl kasina</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/file_dialogs</name>
  <message>
   <source>All files</source>
   <translation>Všechny soubory</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/file_dialogs own_file</name>
  <message>
   <source>{name} would be among the program's own files. Save it in another folder.</source>
   <translation>Soubor {name} by byl mezi vlastními soubory programu. Uložte ho do jiné složky.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/help_sheet</name>
  <message>
   <source>Everywhere</source>
   <translation>Všude</translation>
  </message>
  <message>
   <source>Help</source>
   <translation>Nápověda</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>Klávesy</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>Ukázka</translation>
  </message>
  <message>
   <source>Turn the pictures by hand</source>
   <translation>Listovat obrázky vlastním tempem</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/page</name>
  <message>
   <source>Scan badges at a game or at the cashier.</source>
   <translation>Visačky načítejte u hry nebo v pokladně.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/pin</name>
  <message>
   <source>Choose 4 to 12 digits.</source>
   <translation>Zvolte 4 až 12 číslic.</translation>
  </message>
  <message>
   <source>Go on</source>
   <translation>Pokračovat</translation>
  </message>
  <message>
   <source>New PIN</source>
   <translation>Nový PIN</translation>
  </message>
  <message>
   <source>Only an organiser may do this.</source>
   <translation>Tohle smí jen pořadatel.</translation>
  </message>
  <message>
   <source>Organiser's PIN</source>
   <translation>PIN pořadatele</translation>
  </message>
  <message>
   <source>PIN</source>
   <translation>PIN</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>Ukládám…</translation>
  </message>
  <message>
   <source>The two PINs differ. Start again.</source>
   <translation>Zadané PINy se liší. Začněte znovu.</translation>
  </message>
  <message>
   <source>Type it once more.</source>
   <translation>Zadejte ho ještě jednou.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/sheet</name>
  <message>
   <source>Answer this first. What you typed or scanned was not used.</source>
   <translation>Nejdřív odpovězte. Co jste teď napsali nebo načetli, neplatí.</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/side_menu</name>
  <message>
   <source>A page by its place in the menu</source>
   <translation>Stránka podle pořadí v nabídce</translation>
  </message>
  <message>
   <source>Pages: {keys}</source>
   <translation>Stránky: {keys}</translation>
  </message>
  <message>
   <source>The page above or below in the menu</source>
   <translation>Předchozí nebo další stránka v nabídce</translation>
  </message>
 </context>
 <context>
  <name>ui/kit/worker unexpected</name>
  <message>
   <source>That did not work. Check the screen and try again.</source>
   <translation>To se nepodařilo. Zkontrolujte obrazovku a zkuste to znovu.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/calls/bell</name>
  <message>
   <source>Help is coming</source>
   <translation>Už jdeme</translation>
  </message>
  <message>
   <source>Staff called</source>
   <translation>Obsluha přivolána</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/calls/sheet</name>
  <message>
   <source>No longer needed</source>
   <translation>Už není třeba</translation>
  </message>
  <message>
   <source>What is it about? The cashier sends somebody here.</source>
   <translation>O co jde? Pokladna sem někoho pošle.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/calls/strip</name>
  <message>
   <source>Also waiting: {tables}</source>
   <translation>Dále čeká: {tables}</translation>
  </message>
  <message>
   <source>On our way</source>
   <translation>Už jdeme</translation>
  </message>
  <message numerus="yes">
   <source>{n} minutes ago</source>
   <translation>
    <numerusform>před {n} minutou</numerusform>
    <numerusform>před {n} minutami</numerusform>
    <numerusform>před {n} minutami</numerusform>
   </translation>
  </message>
  <message>
   <source>{table} calls: {reason}</source>
   <translation>{table} volá: {reason}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/calls/wording</name>
  <message>
   <source>A dispute</source>
   <translation>Spor</translation>
  </message>
  <message>
   <source>A question</source>
   <translation>Dotaz</translation>
  </message>
  <message>
   <source>Somebody is on the way.</source>
   <translation>Už k vám někdo jde.</translation>
  </message>
  <message>
   <source>The battery is low</source>
   <translation>Dochází baterie</translation>
  </message>
  <message>
   <source>The call cannot get through just now. Please fetch somebody from the cashier.</source>
   <translation>Volání teď neprojde. Dojděte prosím pro někoho k pokladně.</translation>
  </message>
  <message>
   <source>The croupier needs a break</source>
   <translation>Krupiér potřebuje pauzu</translation>
  </message>
  <message>
   <source>The table is stuck</source>
   <translation>Stůl se zasekl</translation>
  </message>
  <message>
   <source>Trouble with the laptop</source>
   <translation>Potíže s notebookem</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/actions</name>
  <message>
   <source>Correction</source>
   <translation>Oprava</translation>
  </message>
  <message>
   <source>Give chips</source>
   <translation>Vydat žetony</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Jméno</translation>
  </message>
  <message>
   <source>New badge</source>
   <translation>Nová visačka</translation>
  </message>
  <message>
   <source>Take chips in</source>
   <translation>Přijmout žetony</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/chip_sheets</name>
  <message>
   <source>Chips taken in: {credits}</source>
   <translation>Přijato v žetonech: {credits}</translation>
  </message>
  <message>
   <source>No more chips are expected: the guest has {credits}.</source>
   <translation>Další žetony se nečekají: host má {credits}.</translation>
  </message>
  <message>
   <source>Nothing left</source>
   <translation>Nic nezbylo</translation>
  </message>
  <message>
   <source>Still to come</source>
   <translation>Zbývá hostů</translation>
  </message>
  <message>
   <source>The guest has {credits}. Type an amount, or click chips.</source>
   <translation>Host má {credits}. Napište částku, nebo klikejte na žetony.</translation>
  </message>
  <message>
   <source>Type the total. Or Tab to the count of each chip, or click them.</source>
   <translation>Napište celkovou částku. Tabulátorem přejdete na počty žetonů; lze na ně i klikat.</translation>
  </message>
  <message>
   <source>Yes, {credits}</source>
   <translation>Ano, {credits}</translation>
  </message>
  <message>
   <source>{credits} is far more than this guest drew in chips ({drawn}). Is it right?</source>
   <translation>{credits} je mnohem víc, než si host v žetonech vybral ({drawn}). Je to správně?</translation>
  </message>
  <message>
   <source>{n} is an unusually large amount. Is it right?</source>
   <translation>{n} je neobvykle vysoká částka. Souhlasí?</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/guest_panel</name>
  <message>
   <source>At a table</source>
   <translation>U stolu</translation>
  </message>
  <message>
   <source>Checked in</source>
   <translation>Přihlášeno</translation>
  </message>
  <message>
   <source>Done with chips</source>
   <translation>Mají odevzdáno</translation>
  </message>
  <message>
   <source>Drew in chips: {credits}</source>
   <translation>Vydáno v žetonech: {credits}</translation>
  </message>
  <message>
   <source>Guests' credits</source>
   <translation>Kredity hostů</translation>
  </message>
  <message>
   <source>Hand over</source>
   <translation>Vydejte</translation>
  </message>
  <message>
   <source>Holds a coupon</source>
   <translation>Má kupón</translation>
  </message>
  <message>
   <source>Not checked in</source>
   <translation>Čeká na přihlášení</translation>
  </message>
  <message>
   <source>Off the leaderboard</source>
   <translation>Mimo žebříček</translation>
  </message>
  <message>
   <source>Packs issued</source>
   <translation>Vydané balíčky</translation>
  </message>
  <message>
   <source>Still expected</source>
   <translation>Ještě čekáme</translation>
  </message>
  <message>
   <source>of {all}</source>
   <translation>celkem {all}</translation>
  </message>
  <message>
   <source>{drawn} of {most}</source>
   <translation>{drawn} / {most}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/lists</name>
  <message>
   <source>Expected</source>
   <translation>Čekáme</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historie</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/mending_sheets</name>
  <message>
   <source>Booking</source>
   <translation>Zápis</translation>
  </message>
  <message>
   <source>Bookings</source>
   <translation>Zápisy</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>Ponechat</translation>
  </message>
  <message>
   <source>Keep the other name</source>
   <translation>Nechat druhé jméno</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>Sloučit</translation>
  </message>
  <message>
   <source>Merge two guests</source>
   <translation>Sloučit dva hosty</translation>
  </message>
  <message>
   <source>Merged.</source>
   <translation>Sloučeno.</translation>
  </message>
  <message>
   <source>Nobody found.</source>
   <translation>Nikdo takový tu není.</translation>
  </message>
  <message>
   <source>Nothing yet.</source>
   <translation>Zatím nic.</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Odebrat</translation>
  </message>
  <message>
   <source>Removed: {name}.</source>
   <translation>Odebráno: {name}.</translation>
  </message>
  <message>
   <source>Scan the other badge, or type the other name</source>
   <translation>Načtěte druhou visačku, nebo napište druhé jméno</translation>
  </message>
  <message>
   <source>The guest gives the chips of that pack back</source>
   <translation>Host žetony z toho balíčku vrátí</translation>
  </message>
  <message>
   <source>The guest leaves every list, their pack is taken back, and their badge and ticket stop working. This is only for a guest who has not played.</source>
   <translation>Host zmizí ze všech seznamů, jeho balíček se stornuje a visačka i vstupenka přestanou platit. Jde to jen u hosta, který ještě nehrál.</translation>
  </message>
  <message>
   <source>Time</source>
   <translation>Čas</translation>
  </message>
  <message>
   <source>Undo it</source>
   <translation>Vrátit zpět</translation>
  </message>
  <message>
   <source>Undo the last booking</source>
   <translation>Vrátit poslední zápis</translation>
  </message>
  <message>
   <source>Undo, merge or remove</source>
   <translation>Vrátit, sloučit, odebrat</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/mending_sheets nothing_booked</name>
  <message>
   <source>This desk has booked nothing yet.</source>
   <translation>Tato pokladna zatím nic nezaúčtovala.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/mending_sheets undone_already</name>
  <message>
   <source>The last booking is undone. For an older one: the guest, and Ctrl+O.</source>
   <translation>Poslední zápis už je vrácen. Starší vrátíte u hosta klávesami Ctrl+O.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/page</name>
  <message>
   <source>Coupons to redeem</source>
   <translation>Kupóny k uplatnění</translation>
  </message>
  <message>
   <source>Name, nickname or badge</source>
   <translation>Jméno, přezdívka, visačka</translation>
  </message>
  <message>
   <source>Nobody holds a coupon.</source>
   <translation>Nikdo nemá kupón.</translation>
  </message>
  <message>
   <source>Paper coupon</source>
   <translation>Papírový kupón</translation>
  </message>
  <message>
   <source>Phone</source>
   <translation>Telefon</translation>
  </message>
  <message>
   <source>Register as a new guest</source>
   <translation>Zapsat jako nového hosta</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/page nobody_to_print</name>
  <message>
   <source>No guests yet.</source>
   <translation>Zatím žádní hosté.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/pass_sheet</name>
  <message>
   <source>No network</source>
   <translation>Bez sítě</translation>
  </message>
  <message>
   <source>On the hall's Wi-Fi, the guest scans this, or types the code into the page that the card at the door opens. It works once. Show it to nobody else.</source>
   <translation>Host ho na Wi-Fi sálu naskenuje, nebo kód opíše do stránky, kterou otevře cedule u vstupu. Platí jednou. Nikomu jinému ho neukazujte.</translation>
  </message>
  <message>
   <source>Revoke the phone</source>
   <translation>Odpojit telefon</translation>
  </message>
  <message>
   <source>The guest has a phone. A new one replaces it.</source>
   <translation>Host už telefon má. Nový ho nahradí.</translation>
  </message>
  <message>
   <source>The guest's QR code</source>
   <translation>QR kód hosta</translation>
  </message>
  <message>
   <source>The guest's phone</source>
   <translation>Telefon hosta</translation>
  </message>
  <message>
   <source>The phone has joined.</source>
   <translation>Telefon je připojen.</translation>
  </message>
  <message>
   <source>The phone is shut out, and the badge's strip opens nothing any more.</source>
   <translation>Telefon je odpojen a útržek visačky už nic neotevře.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/sheets</name>
  <message>
   <source>Balance corrected: {change}</source>
   <translation>Zůstatek opraven: {change}</translation>
  </message>
  <message>
   <source>Book it</source>
   <translation>Zaúčtovat</translation>
  </message>
  <message>
   <source>Correct the balance</source>
   <translation>Opravit zůstatek</translation>
  </message>
  <message>
   <source>Coupon code</source>
   <translation>Kód kupónu</translation>
  </message>
  <message>
   <source>Crew</source>
   <translation>Posádka</translation>
  </message>
  <message>
   <source>Finish with this guest, or press Esc, and scan again.</source>
   <translation>Dokončete tohoto hosta, nebo stiskněte Esc, a načtěte visačku znovu.</translation>
  </message>
  <message>
   <source>Leave it empty for a paper coupon.</source>
   <translation>U papírového kupónu nechte pole prázdné.</translation>
  </message>
  <message>
   <source>Leave this guest off the leaderboard</source>
   <translation>Neuvádět tohoto hosta v žebříčku</translation>
  </message>
  <message>
   <source>Nickname</source>
   <translation>Přezdívka</translation>
  </message>
  <message>
   <source>Out of competition: no place, honour or raffle ticket</source>
   <translation>Mimo soutěž: bez umístění, ocenění i lístků do tomboly</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>Důvod</translation>
  </message>
  <message>
   <source>Redeem coupon</source>
   <translation>Uplatnit kupón</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Uložit</translation>
  </message>
  <message>
   <source>Saved.</source>
   <translation>Uloženo.</translation>
  </message>
  <message>
   <source>Scan a spare badge, or type its code. Leave it empty for a fresh code to write down or print. The old badge and ticket stop working, and so do their seat and phone.</source>
   <translation>Načtěte náhradní visačku, nebo napište její kód. Necháte-li pole prázdné, vznikne nový kód k opsání či vytištění. Stará visačka i vstupenka přestanou platit, stejně jako místo u stolu a telefon.</translation>
  </message>
  <message>
   <source>Take the coupon from the guest, and keep it.</source>
   <translation>Kupón si od hosta vezměte a nechte si ho.</translation>
  </message>
  <message>
   <source>The darts table shows it with the win. It works even if that table is offline.</source>
   <translation>Kód se u šipek ukáže při výhře. Platí, i když je jejich stůl bez spojení.</translation>
  </message>
  <message>
   <source>The new badge is {badge}.</source>
   <translation>Nová visačka má kód {badge}.</translation>
  </message>
  <message>
   <source>The spare's code</source>
   <translation>Kód náhradní visačky</translation>
  </message>
  <message>
   <source>This is not a spare badge.</source>
   <translation>Toto není náhradní visačka.</translation>
  </message>
  <message>
   <source>Type what to add, or with a minus what to take. The journal keeps the reason.</source>
   <translation>Napište, kolik přidat, nebo s minusem, kolik odebrat. Důvod se uloží do deníku.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/steps</name>
  <message>
   <source>A new guest: press Enter, or scan a spare badge. A nickname follows a comma.</source>
   <translation>Nový host: stiskněte Enter, nebo načtěte náhradní visačku. Přezdívka se píše za čárku.</translation>
  </message>
  <message>
   <source>A new guest: scan a spare badge. The bank is away.</source>
   <translation>Nový host: načtěte náhradní visačku. Banka není dostupná.</translation>
  </message>
  <message>
   <source>Checked in earlier. Chips and coupons wait until the bank is back.</source>
   <translation>Host už je přihlášen. Žetony a kupóny počkají, až bude banka zpět.</translation>
  </message>
  <message>
   <source>Checked in earlier. Exchange chips, or go on to the next guest.</source>
   <translation>Host už je přihlášen. Směňte žetony, nebo pokračujte dalším hostem.</translation>
  </message>
  <message>
   <source>Checked in earlier. F3 honours a paper coupon with another pack.</source>
   <translation>Host už je přihlášen. F3 vydá další balíček za papírový kupón.</translation>
  </message>
  <message>
   <source>Checked in earlier. F8 adds the name.</source>
   <translation>Host už je přihlášen. Jméno doplníte klávesou F8.</translation>
  </message>
  <message>
   <source>Enter opens this guest. ↑ and ↓ choose another.</source>
   <translation>Enter zobrazí tohoto hosta. Šipkami ↑ ↓ vyberete jiného.</translation>
  </message>
  <message>
   <source>Look for the name</source>
   <translation>Hledat jméno</translation>
  </message>
  <message>
   <source>Look up the code</source>
   <translation>Vyhledat kód</translation>
  </message>
  <message>
   <source>Next guest</source>
   <translation>Další host</translation>
  </message>
  <message>
   <source>No credits left. Another pack can be won at the darts.</source>
   <translation>Kredity došly. Další balíček lze vyhrát v šipkách.</translation>
  </message>
  <message>
   <source>Nobody has this name. Enter shows close ones.</source>
   <translation>Takové jméno tu nikdo nemá. Enter ukáže podobná.</translation>
  </message>
  <message>
   <source>On the list. Checking in issues the first pack.</source>
   <translation>Host je na seznamu. Po přihlášení dostane první balíček.</translation>
  </message>
  <message>
   <source>Open the guest</source>
   <translation>Zobrazit hosta</translation>
  </message>
  <message>
   <source>Scan a badge, type the guest's chips, and press Enter.</source>
   <translation>Načtěte visačku, napište hodnotu žetonů a stiskněte Enter.</translation>
  </message>
  <message>
   <source>Scan a ticket or a badge, or type a name.</source>
   <translation>Načtěte vstupenku či visačku, nebo napište jméno.</translation>
  </message>
  <message>
   <source>The bank is away. Scan a ticket or type a name: check-ins go on.</source>
   <translation>Banka není dostupná, ale přihlašovat lze dál: načtěte vstupenku, nebo napište jméno.</translation>
  </message>
  <message>
   <source>The coupon from the darts is good for another pack.</source>
   <translation>Kupón ze šipek platí na další balíček.</translation>
  </message>
  <message>
   <source>This guest never checked in, and play is over. They get no pack and no place.</source>
   <translation>Tento host se nepřihlásil a hra už skončila. Nedostane balíček ani místo v žebříčku.</translation>
  </message>
  <message>
   <source>Type the whole code, and press Enter.</source>
   <translation>Napište celý kód a stiskněte Enter.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/cashier/wording</name>
  <message>
   <source>A pack drawn twice is taken back: {credits}.</source>
   <translation>Dvakrát vydaný balíček se odečte: {credits}.</translation>
  </message>
  <message>
   <source>A pack is {credits} credits, and a guest may draw {packs} in all. Each pack after the first takes a coupon from the darts. If the coupon has not arrived, type its code.</source>
   <translation>Kreditů v balíčku: {credits}. Balíčků na hosta: {packs}. Každý balíček kromě prvního stojí kupón ze šipek. Pokud kupón nedorazil, napište jeho kód.</translation>
  </message>
  <message>
   <source>A seated guest's credits are called home when they draw chips. An exchange above {most} is asked about twice.</source>
   <translation>Hostovi, který sedí u stolu, se při výdeji žetonů kredity samy vrátí do peněženky. Směnu nad {most} je třeba potvrdit.</translation>
  </message>
  <message>
   <source>A spare scanned now becomes their badge. Enter if they need none.</source>
   <translation>Načtete-li teď náhradní visačku, dostane ji tento host. Když žádnou nechce, stiskněte Enter.</translation>
  </message>
  <message>
   <source>A spare that is scanned after a ticket becomes that guest's badge, unless Enter has cleared the desk. If the guest has a badge already, the desk asks whose the spare is.</source>
   <translation>Náhradní visačka načtená po vstupence připadne témuž hostovi, pokud jste mezitím nestiskli Enter. Má-li už host visačku, pokladna se zeptá, čí ta náhradní je.</translation>
  </message>
  <message>
   <source>As chips</source>
   <translation>V žetonech</translation>
  </message>
  <message>
   <source>Badge {badge} is now this guest's. Ctrl+Z if it is for somebody else.</source>
   <translation>Visačka {badge} teď patří tomuto hostovi. Je-li pro někoho jiného, stiskněte Ctrl+Z.</translation>
  </message>
  <message>
   <source>Change the name, or leave the guest off the leaderboard</source>
   <translation>Změnit jméno, nebo hosta skrýt v žebříčku</translation>
  </message>
  <message>
   <source>Check-in, with a pack of {credits}</source>
   <translation>Přihlášení s balíčkem {credits}</translation>
  </message>
  <message>
   <source>Checked in. First pack: +{credits}</source>
   <translation>Přihlášeno. První balíček: +{credits}</translation>
  </message>
  <message>
   <source>Chips given: {credits}</source>
   <translation>Vydané žetony: {credits}</translation>
  </message>
  <message>
   <source>Choose a guest in the list</source>
   <translation>Vybrat hosta v seznamu</translation>
  </message>
  <message>
   <source>Coupon redeemed. Pack {drawn} of {most}: +{credits}</source>
   <translation>Kupón uplatněn. Balíček {drawn} / {most}: +{credits}</translation>
  </message>
  <message>
   <source>Ctrl+Z takes this desk's last booking back. Ctrl+O undoes an older one, merges a guest who is here twice, or removes one who has not played.</source>
   <translation>Ctrl+Z vrátí poslední zápis této pokladny. Ctrl+O vrátí starší zápis, sloučí hosta, který je zapsán dvakrát, nebo odebere toho, kdo ještě nehrál.</translation>
  </message>
  <message>
   <source>First pack handed over again: {credits}</source>
   <translation>První balíček vydán znovu: {credits}</translation>
  </message>
  <message>
   <source>For a guest who is not on the list, type the name and press Enter. A nickname follows a comma. Scan a spare badge instead of pressing Enter, and it becomes theirs.</source>
   <translation>Není-li host na seznamu, napište jméno a stiskněte Enter. Přezdívka se píše za čárku. Když místo Enteru načtete náhradní visačku, host ji dostane.</translation>
  </message>
  <message>
   <source>From this desk's copy of the bank.</source>
   <translation>Ze zdejší kopie banky.</translation>
  </message>
  <message>
   <source>Give back the chips that you took for it.</source>
   <translation>Převzaté žetony hostovi vraťte.</translation>
  </message>
  <message>
   <source>Give chips, and take them in</source>
   <translation>Vydat a přijmout žetony</translation>
  </message>
  <message>
   <source>Guest removed</source>
   <translation>Odebrání hosta</translation>
  </message>
  <message>
   <source>Hand over {credits} in chips: {chips}</source>
   <translation>Vydejte žetony za {credits}: {chips}</translation>
  </message>
  <message>
   <source>Into the wallet</source>
   <translation>Do peněženky</translation>
  </message>
  <message>
   <source>Mistakes</source>
   <translation>Omyly</translation>
  </message>
  <message>
   <source>No guest is at the desk.</source>
   <translation>U pokladny teď nikdo není.</translation>
  </message>
  <message>
   <source>One scan of a ticket, a badge or a spare checks a guest in, with their first pack.</source>
   <translation>Jedno načtení vstupenky, visačky nebo náhradní visačky hosta přihlásí a vydá první balíček.</translation>
  </message>
  <message>
   <source>Pack of {credits} for a coupon</source>
   <translation>Balíček {credits} za kupón</translation>
  </message>
  <message>
   <source>Press the amber button</source>
   <translation>Stisknout oranžové tlačítko</translation>
  </message>
  <message>
   <source>Redeem a coupon, by its code if it has one</source>
   <translation>Uplatnit kupón, případně podle jeho kódu</translation>
  </message>
  <message>
   <source>Register the typed name, even if others match</source>
   <translation>Zapsat napsané jméno, i když se našla podobná</translation>
  </message>
  <message>
   <source>Replace a lost badge</source>
   <translation>Nahradit ztracenou visačku</translation>
  </message>
  <message>
   <source>Round in play</source>
   <translation>Rozehrané kolo</translation>
  </message>
  <message>
   <source>Scroll the history</source>
   <translation>Posouvat historii</translation>
  </message>
  <message>
   <source>Take back the {credits} in chips, if you handed them over.</source>
   <translation>Pokud jste žetony za {credits} už vydali, vezměte je zpět.</translation>
  </message>
  <message>
   <source>Take back {credits} in chips, for a pack drawn twice.</source>
   <translation>Za dvakrát vydaný balíček vezměte zpět žetony za {credits}.</translation>
  </message>
  <message>
   <source>The bank is away.</source>
   <translation>Banka není dostupná.</translation>
  </message>
  <message>
   <source>The door</source>
   <translation>Vstup</translation>
  </message>
  <message>
   <source>The house bears {credits} of a pack drawn twice.</source>
   <translation>Z dvakrát vydaného balíčku nese kasino ztrátu {credits}.</translation>
  </message>
  <message>
   <source>The name that stays: “{name}”.</source>
   <translation>Zůstane jméno „{name}“.</translation>
  </message>
  <message>
   <source>The pack the other way, as chips or into the wallet; or a paper coupon</source>
   <translation>Balíček opačně, v žetonech či do peněženky; nebo papírový kupón</translation>
  </message>
  <message>
   <source>Together: credits {credits}, packs {packs}.</source>
   <translation>Dohromady: kredity {credits}, balíčky {packs}.</translation>
  </message>
  <message>
   <source>While phones are on: the code for the guest's phone, or revoke it</source>
   <translation>Při zapnutých telefonech: kód pro telefon hosta, nebo jeho odpojení</translation>
  </message>
  <message numerus="yes">
   <source>{n} check-ins wait.</source>
   <translation>
    <numerusform>Čeká {n} přihlášení.</numerusform>
    <numerusform>Čekají {n} přihlášení.</numerusform>
    <numerusform>Čeká {n} přihlášení.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/branch_list</name>
  <message>
   <source>Banks</source>
   <translation>Banky</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/checklist</name>
  <message>
   <source>A PIN is set.</source>
   <translation>PIN je nastaven.</translation>
  </message>
  <message>
   <source>Badges</source>
   <translation>Visačky</translation>
  </message>
  <message>
   <source>Bring at least {chips}.</source>
   <translation>Přineste aspoň tyto žetony: {chips}.</translation>
  </message>
  <message>
   <source>Choose a USB stick as the folder for backups.</source>
   <translation>Jako složku pro zálohy vyberte USB disk.</translation>
  </message>
  <message>
   <source>Choose which chips make a pack, and see how many to bring.</source>
   <translation>Zvolte žetony do balíčku a uvidíte, kolik jich přinést.</translation>
  </message>
  <message>
   <source>Croupiers</source>
   <translation>Krupiéři</translation>
  </message>
  <message>
   <source>Enter the float under F12, Chips: {names}</source>
   <translation>Spočítejte a zadejte počáteční stav (F12, Žetony): {names}</translation>
  </message>
  <message>
   <source>Every laptop knows its float.</source>
   <translation>Počáteční stav je zadaný všude.</translation>
  </message>
  <message>
   <source>Every value is confirmed.</source>
   <translation>Všechny hodnoty jsou potvrzené.</translation>
  </message>
  <message>
   <source>Everyone has signed on.</source>
   <translation>Všichni jsou přihlášení.</translation>
  </message>
  <message>
   <source>Everyone still to come has a printed badge or a ticket.</source>
   <translation>Všichni, kdo teprve přijdou, mají vytištěnou visačku nebo vstupenku.</translation>
  </message>
  <message>
   <source>Give it a name, a date and a logo, before you print.</source>
   <translation>Než začnete tisknout, zadejte název, datum a logo.</translation>
  </message>
  <message>
   <source>House rules</source>
   <translation>Pravidla kasina</translation>
  </message>
  <message>
   <source>Import the list, or register guests at the door.</source>
   <translation>Načtěte seznam, nebo hosty zapisujte u vstupu.</translation>
  </message>
  <message>
   <source>No laptop has joined yet. Add each with a code.</source>
   <translation>Zatím se žádný notebook nepřipojil. Přidejte je kódem.</translation>
  </message>
  <message>
   <source>Out of reach: {names}</source>
   <translation>Mimo dosah: {names}</translation>
  </message>
  <message>
   <source>Packs</source>
   <comment>checklist</comment>
   <translation>Balíčky</translation>
  </message>
  <message>
   <source>Print them once the guests are on the list.</source>
   <translation>Vytiskněte je, až budou hosté na seznamu.</translation>
  </message>
  <message>
   <source>Second copy</source>
   <translation>Druhá kopie</translation>
  </message>
  <message>
   <source>Sign on under F12, This laptop: {names}</source>
   <translation>Přihlásit se (F12, Tento notebook): {names}</translation>
  </message>
  <message>
   <source>The evening would outlive this laptop.</source>
   <translation>Večer by přežil i ztrátu notebooku s bankou.</translation>
  </message>
  <message>
   <source>The event</source>
   <translation>Akce</translation>
  </message>
  <message>
   <source>Without one, anyone can change rules and balances.</source>
   <translation>Bez něj může pravidla i zůstatky měnit kdokoli.</translation>
  </message>
  <message>
   <source>{n} chips of {value}</source>
   <translation>{n} ks po {value}</translation>
  </message>
  <message numerus="yes">
   <source>{n} guests are on the list.</source>
   <translation>
    <numerusform>Na seznamu je {n} host.</numerusform>
    <numerusform>Na seznamu jsou {n} hosté.</numerusform>
    <numerusform>Na seznamu je {n} hostů.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} guests have neither a ticket nor a printed badge.</source>
   <translation>
    <numerusform>{n} host nemá vstupenku ani vytištěnou visačku.</numerusform>
    <numerusform>{n} hosté nemají vstupenku ani vytištěnou visačku.</numerusform>
    <numerusform>{n} hostů nemá vstupenku ani vytištěnou visačku.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} laptops are online.</source>
   <translation>
    <numerusform>Ve spojení je {n} notebook.</numerusform>
    <numerusform>Ve spojení jsou {n} notebooky.</numerusform>
    <numerusform>Ve spojení je {n} notebooků.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} values are only assumed. Confirm or change them.</source>
   <translation>
    <numerusform>{n} hodnota je jen odhad. Potvrďte ji, nebo změňte.</numerusform>
    <numerusform>{n} hodnoty jsou jen odhad. Potvrďte je, nebo změňte.</numerusform>
    <numerusform>{n} hodnot je jen odhad. Potvrďte je, nebo změňte.</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/chips</name>
  <message>
   <source>Counted</source>
   <translation>Spočítáno</translation>
  </message>
  <message>
   <source>For the chips of {table}.</source>
   <translation>Pro žetony stanoviště {table}.</translation>
  </message>
  <message>
   <source>For this laptop's own chips. A table enters its own on its Station tab.</source>
   <translation>Pro žetony u tohoto notebooku. Stůl zadává své na záložce Stanoviště.</translation>
  </message>
  <message>
   <source>It plays for chips. Enter its float and counts here, and the report gives its result.</source>
   <translation>Hraje se u něj o žetony. Počáteční stav i přepočty zadávejte zde; jeho výsledek bude ve zprávě.</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>Přejmenovat</translation>
  </message>
  <message>
   <source>Station</source>
   <translation>Stanoviště</translation>
  </message>
  <message>
   <source>Stations</source>
   <translation>Stanoviště</translation>
  </message>
  <message>
   <source>Table with no laptop</source>
   <translation>Stůl bez notebooku</translation>
  </message>
  <message>
   <source>The table's name</source>
   <translation>Název stolu</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/closing</name>
  <message>
   <source>After this no place changes, and prizes can be bought.</source>
   <translation>Potom se už pořadí nezmění a bude možné kupovat ceny.</translation>
  </message>
  <message>
   <source>Anonymous</source>
   <translation>Anonym</translation>
  </message>
  <message>
   <source>Call the final count</source>
   <translation>Vyzvat k sečtení žetonů</translation>
  </message>
  <message>
   <source>Call the last round</source>
   <translation>Vyhlásit poslední kolo</translation>
  </message>
  <message>
   <source>Closing</source>
   <translation>Uzávěrka</translation>
  </message>
  <message>
   <source>Drew chips, not handed in</source>
   <translation>Nevrácené žetony</translation>
  </message>
  <message>
   <source>Final standings</source>
   <translation>Konečný žebříček</translation>
  </message>
  <message>
   <source>Fix the standings</source>
   <translation>Uzavřít žebříček</translation>
  </message>
  <message>
   <source>Go on anyway</source>
   <translation>Přesto pokračovat</translation>
  </message>
  <message>
   <source>Guest</source>
   <translation>Host</translation>
  </message>
  <message>
   <source>In an unfinished round</source>
   <translation>V nedohraném kole</translation>
  </message>
  <message>
   <source>Last round not played yet</source>
   <translation>Poslední kolo se ještě nehrálo</translation>
  </message>
  <message>
   <source>Left unfinished</source>
   <translation>Co zůstalo nedokončené</translation>
  </message>
  <message>
   <source>No final count</source>
   <translation>Chybí konečný stav</translation>
  </message>
  <message>
   <source>Nobody has checked in yet.</source>
   <translation>Zatím nikdo nepřišel.</translation>
  </message>
  <message>
   <source>Not yet at the cashier</source>
   <translation>Ještě nebyli u pokladny</translation>
  </message>
  <message>
   <source>Nothing is unfinished.</source>
   <translation>Na nic se nečeká.</translation>
  </message>
  <message>
   <source>On to the show</source>
   <translation>Na vyhlášení</translation>
  </message>
  <message>
   <source>One stage back</source>
   <translation>O fázi zpět</translation>
  </message>
  <message>
   <source>Send the seats home</source>
   <translation>Uvolnit všechna místa</translation>
  </message>
  <message>
   <source>Stage</source>
   <translation>Fáze</translation>
  </message>
  <message>
   <source>Still seated</source>
   <translation>Stále u stolu</translation>
  </message>
  <message>
   <source>Still to wait for</source>
   <translation>Na co se ještě čeká</translation>
  </message>
  <message>
   <source>Table not heard from</source>
   <translation>Stůl se neozývá</translation>
  </message>
  <message>
   <source>The drawer is off</source>
   <translation>Pokladna nesedí</translation>
  </message>
  <message>
   <source>The next stage</source>
   <translation>Další fáze</translation>
  </message>
  <message>
   <source>These are not done. What reaches the bank after the evening is closed changes no place.</source>
   <translation>Tohle není dokončené. Co dorazí do banky po uzavření večera, už žebříček nezmění.</translation>
  </message>
  <message>
   <source>This list begins with the last round.</source>
   <translation>Seznam se naplní po vyhlášení posledního kola.</translation>
  </message>
  <message>
   <source>What</source>
   <translation>Co</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/dashboard</name>
  <message>
   <source>A table is flagged when it has paid half as much again as it took, and ten packs more, over the evening or lately.</source>
   <translation>Stůl je označen, když za večer nebo v poslední době vyplatil aspoň o polovinu a o deset balíčků víc, než přijal.</translation>
  </message>
  <message>
   <source>Corrections</source>
   <translation>Opravy</translation>
  </message>
  <message>
   <source>Credits in play</source>
   <translation>Kredity ve hře</translation>
  </message>
  <message>
   <source>Dashboard</source>
   <translation>Přehled</translation>
  </message>
  <message>
   <source>Follow</source>
   <translation>Sledovat</translation>
  </message>
  <message>
   <source>Follow a guest</source>
   <translation>Sledovat hosta</translation>
  </message>
  <message>
   <source>Follow a guest; a scan does it too</source>
   <translation>Sledovat hosta; stačí i načíst visačku</translation>
  </message>
  <message>
   <source>House</source>
   <translation>Kasino</translation>
  </message>
  <message>
   <source>No round has been played yet.</source>
   <translation>Zatím se nehrálo žádné kolo.</translation>
  </message>
  <message>
   <source>One guest's credits</source>
   <translation>Kredity jednoho hosta</translation>
  </message>
  <message>
   <source>Pays far above its stakes</source>
   <translation>Vyplácí mnohem víc, než přijímá</translation>
  </message>
  <message>
   <source>Staked</source>
   <translation>Vsazeno</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Stůl</translation>
  </message>
  <message>
   <source>The house result is stakes less returns, plus what the counts found in chips.</source>
   <translation>Výsledek kasina jsou sázky minus výplaty, plus to, co ukázalo počítání žetonů.</translation>
  </message>
  <message>
   <source>Voids</source>
   <translation>Storna</translation>
  </message>
  <message>
   <source>Voids and corrections</source>
   <translation>Storna a opravy</translation>
  </message>
  <message>
   <source>What holograms won or lost is also part of their tables' results.</source>
   <translation>Výhry a prohry hologramů jsou už započtené ve výsledcích jejich stolů.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/erasing</name>
  <message>
   <source>Erase for good</source>
   <translation>Nevratně vymazat</translation>
  </message>
  <message>
   <source>Erase names</source>
   <translation>Vymazat jména</translation>
  </message>
  <message>
   <source>Erasing the names</source>
   <translation>Mazání jmen</translation>
  </message>
  <message>
   <source>Keep the bank's laptop on until all the others are listed as clean.</source>
   <translation>Notebook s bankou nechte zapnutý, dokud nebudou jména vymazána i ze všech ostatních.</translation>
  </message>
  <message>
   <source>Laptop or backup folder</source>
   <translation>Notebook nebo složka záloh</translation>
  </message>
  <message>
   <source>Out of reach now: {names}.</source>
   <translation>Teď se neozývá: {names}.</translation>
  </message>
  <message>
   <source>The guests' names, nicknames and ticket codes go from the bank, from every laptop and from the backup folders, trial runs included. A laptop that is off follows when it next reaches the bank. Credits and places stay. Files that you have exported keep their names.</source>
   <translation>Jména hostů, přezdívky a kódy vstupenek zmizí z banky, ze všech notebooků i ze složek se zálohami, a to i ze zkušebních her. Vypnutý notebook je vymaže, až se znovu spojí s bankou. Kredity a pořadí zůstanou. V souborech, které jste exportovali, jména zůstávají.</translation>
  </message>
  <message>
   <source>This cannot be undone. Export the standings first, if you need the names.</source>
   <translation>Nejde to vzít zpět. Pokud jména potřebujete, nejdřív si exportujte žebříček.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/evenings</name>
  <message>
   <source>A laptop holds one evening at a time, and keeps the earlier ones in its data folder.</source>
   <translation>Notebook má vždy otevřený jeden večer a dřívější uchovává ve své datové složce.</translation>
  </message>
  <message>
   <source>Began</source>
   <translation>Založen</translation>
  </message>
  <message>
   <source>Clear the play</source>
   <translation>Vynulovat hru</translation>
  </message>
  <message>
   <source>Earlier evenings</source>
   <translation>Dřívější večery</translation>
  </message>
  <message>
   <source>Erase again</source>
   <translation>Vymazat znovu</translation>
  </message>
  <message>
   <source>Evenings</source>
   <translation>Večery</translation>
  </message>
  <message>
   <source>New evening</source>
   <translation>Nový večer</translation>
  </message>
  <message>
   <source>Open this evening</source>
   <translation>Otevřít vybraný večer</translation>
  </message>
  <message>
   <source>The bank holds no names.</source>
   <translation>V bance už žádná jména nejsou.</translation>
  </message>
  <message>
   <source>The guests' names are still stored.</source>
   <translation>Jména hostů jsou stále uložena.</translation>
  </message>
  <message>
   <source>The present evening is kept among the earlier ones.</source>
   <translation>Právě otevřený večer se uloží mezi dřívější.</translation>
  </message>
  <message>
   <source>There is no earlier evening.</source>
   <translation>Žádný dřívější večer tu není.</translation>
  </message>
  <message>
   <source>This evening</source>
   <translation>Tento večer</translation>
  </message>
  <message>
   <source>This laptop had joined a bank.</source>
   <translation>Notebook byl připojen k bance.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/exports</name>
  <message>
   <source>A file is replaced only once the new one is whole. Names stay text, even those that look like a formula.</source>
   <translation>Soubor se přepíše, až když je nový celý. Jména zůstanou textem, i když vypadají jako vzorec.</translation>
  </message>
  <message>
   <source>Between the columns of a CSV file</source>
   <translation>Oddělovač sloupců v CSV</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>Čárka</translation>
  </message>
  <message>
   <source>Every guest who checked in, with their place and credits.</source>
   <translation>Všichni hosté, kteří přišli, s umístěním a kredity.</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Export</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>Zpráva</translation>
  </message>
  <message>
   <source>Report of the evening</source>
   <translation>Zpráva o večeru</translation>
  </message>
  <message>
   <source>Save as {kind}</source>
   <translation>Uložit jako {kind}</translation>
  </message>
  <message>
   <source>Saved as {path}</source>
   <translation>Uloženo jako {path}</translation>
  </message>
  <message>
   <source>Semicolon, for Czech Excel</source>
   <translation>Středník, pro český Excel</translation>
  </message>
  <message>
   <source>The evening in figures and charts, with the richest guests, on A4.</source>
   <translation>Večer v číslech a grafech, s nejbohatšími hosty, na A4.</translation>
  </message>
  <message>
   <source>The whole ledger, one row for each movement of credits.</source>
   <translation>Celá účetní kniha, co řádek, to jeden pohyb kreditů.</translation>
  </message>
  <message>
   <source>Who holds each honour, and with what.</source>
   <translation>Kdo má které ocenění a za jaký výkon.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/figures</name>
  <message>
   <source>All credits</source>
   <translation>Všechny kredity</translation>
  </message>
  <message>
   <source>Chips still out</source>
   <translation>Žetony u hostů</translation>
  </message>
  <message>
   <source>From packs</source>
   <translation>Z balíčků</translation>
  </message>
  <message>
   <source>Guests out of packs</source>
   <translation>Vyčerpali balíčky</translation>
  </message>
  <message>
   <source>House result</source>
   <translation>Výsledek kasina</translation>
  </message>
  <message>
   <source>Of poker: holograms (budget {n})</source>
   <translation>Z toho hologramy v pokeru (rozpočet {n})</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/finder</name>
  <message>
   <source>Badge</source>
   <translation>Visačka</translation>
  </message>
  <message>
   <source>Name or badge</source>
   <translation>Jméno nebo visačka</translation>
  </message>
  <message>
   <source>Type a name, or scan a badge.</source>
   <translation>Napište jméno, nebo načtěte visačku.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/forecast</name>
  <message>
   <source>A game decides the standings if the ten richest guests won more there than at all the others together. The balanced rules lower stakes and the largest payouts to prevent that. To use them, press Balanced rules under House rules.</source>
   <translation>Hra rozhoduje o žebříčku, když v ní deset nejbohatších hostů vyhrálo víc než ve všech ostatních dohromady. Vyvážená pravidla tomu brání nižšími sázkami a nižšími největšími výhrami. Zapnete je tlačítkem Vyvážená pravidla v Pravidlech kasina.</translation>
  </message>
  <message>
   <source>A run plays several possible evenings, and charts the last. The run before is dashed.</source>
   <translation>Jeden běh odehraje několik možných večerů a vykreslí poslední. Předchozí běh je čárkovaně.</translation>
  </message>
  <message>
   <source>Back</source>
   <comment>return</comment>
   <translation>Zpět</translation>
  </message>
  <message>
   <source>Balanced rules</source>
   <translation>Vyvážená pravidla</translation>
  </message>
  <message>
   <source>By the edited rules, which are not yet applied.</source>
   <translation>Podle upravených pravidel, která ještě neplatí.</translation>
  </message>
  <message>
   <source>By the rules in force.</source>
   <translation>Podle platných pravidel.</translation>
  </message>
  <message>
   <source>Credits at the end</source>
   <translation>Kredity na konci</translation>
  </message>
  <message>
   <source>Credits in play, by minutes</source>
   <translation>Kredity ve hře po minutách</translation>
  </message>
  <message>
   <source>Forecast</source>
   <translation>Předpověď</translation>
  </message>
  <message>
   <source>Hours</source>
   <translation>Hodiny</translation>
  </message>
  <message>
   <source>No one game decided the standings in {count} evenings. None gave the top ten more than {share} of their gains.</source>
   <translation>V žádném z {count} večerů nerozhodla o žebříčku jediná hra. Žádná nedala první desítce víc než {share} jejích zisků.</translation>
  </message>
  <message>
   <source>One game decided the standings in {n} of {count} evenings: {games}.</source>
   <translation>O žebříčku rozhodla jediná hra v {n} z {count} večerů: {games}.</translation>
  </message>
  <message>
   <source>Ring hits in 100</source>
   <translation>Zásahů ze 100 kroužků</translation>
  </message>
  <message>
   <source>Simulate</source>
   <translation>Simulovat</translation>
  </message>
  <message>
   <source>Simulated guests play a whole evening by the real rules. Nothing is stored.</source>
   <translation>Simulovaní hosté odehrají celý večer podle skutečných pravidel. Nic se neukládá.</translation>
  </message>
  <message>
   <source>Simulating…</source>
   <translation>Simuluji…</translation>
  </message>
  <message>
   <source>The evening</source>
   <translation>Večer</translation>
  </message>
  <message>
   <source>The figures are of the last evening. Luck varies, so simulate a few times.</source>
   <translation>Čísla ukazují poslední večer. Hodně záleží na náhodě, zkuste to víckrát.</translation>
  </message>
  <message>
   <source>The richest guest</source>
   <translation>Nejbohatší host</translation>
  </message>
  <message>
   <source>The run before</source>
   <translation>Předchozí běh</translation>
  </message>
  <message>
   <source>This run</source>
   <translation>Tento běh</translation>
  </message>
  <message>
   <source>Where the top ten won</source>
   <translation>Kde vydělala první desítka</translation>
  </message>
  <message>
   <source>Your rules</source>
   <translation>Vaše pravidla</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/guest_list/choices</name>
  <message>
   <source>Buyer</source>
   <translation>Objednatel</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>Kódování</translation>
  </message>
  <message>
   <source>First name</source>
   <translation>Křestní jméno</translation>
  </message>
  <message>
   <source>Order status</source>
   <translation>Stav objednávky</translation>
  </message>
  <message>
   <source>Recognise it</source>
   <translation>Rozpoznat</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>List</translation>
  </message>
  <message>
   <source>Surname</source>
   <translation>Příjmení</translation>
  </message>
  <message>
   <source>The first guest</source>
   <translation>První host</translation>
  </message>
  <message>
   <source>Ticket code</source>
   <translation>Kód vstupenky</translation>
  </message>
  <message>
   <source>Whole name</source>
   <translation>Celé jméno</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/guest_list/page</name>
  <message>
   <source>Choose a file</source>
   <translation>Vybrat soubor</translation>
  </message>
  <message>
   <source>Guest list</source>
   <translation>Seznam hostů</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importovat</translation>
  </message>
  <message numerus="yes">
   <source>Import {n} guests</source>
   <translation>
    <numerusform>Importovat {n} hosta</numerusform>
    <numerusform>Importovat {n} hosty</numerusform>
    <numerusform>Importovat {n} hostů</numerusform>
   </translation>
  </message>
  <message>
   <source>Importing a list again adds only the guests who are new, and follows tickets that were cancelled, passed on or issued anew.</source>
   <translation>Opakovaný import přidá jen nové hosty a zohlední vstupenky zrušené, přepsané na jiné jméno nebo vydané znovu.</translation>
  </message>
  <message>
   <source>Only the name, the nickname and the ticket code are kept. A ticket works as a badge. Guests get their first pack at the door.</source>
   <translation>Uloží se jen jméno, přezdívka a kód vstupenky. Vstupenka funguje jako visačka. První balíček dostanou hosté u vstupu.</translation>
  </message>
  <message>
   <source>Or drop it here.</source>
   <translation>Nebo ho sem přetáhněte.</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Náhled</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Průběh</translation>
  </message>
  <message>
   <source>Take the file as it came from a ticket shop, a form or Excel: CSV, xlsx, zip or a bare list of names, up to {mb} MB and {rows} rows.</source>
   <translation>Vezměte soubor tak, jak přišel z prodeje vstupenek, z formuláře nebo z Excelu: CSV, xlsx, zip nebo prostý seznam jmen, nejvýše {mb} MB a {rows} řádků.</translation>
  </message>
  <message>
   <source>The next row</source>
   <translation>Další řádek</translation>
  </message>
  <message>
   <source>Tick or untick it</source>
   <translation>Zaškrtnout, nebo zaškrtnutí zrušit</translation>
  </message>
  <message>
   <source>Untick whoever is not coming.</source>
   <translation>Kdo nepřijde, tomu zrušte zaškrtnutí.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/guest_list/preview</name>
  <message>
   <source>A heading</source>
   <translation>Nadpis</translation>
  </message>
  <message>
   <source>A heading?</source>
   <translation>Nadpis?</translation>
  </message>
  <message>
   <source>Already here</source>
   <translation>Už v seznamu</translation>
  </message>
  <message>
   <source>Another name</source>
   <translation>Jiné jméno</translation>
  </message>
  <message>
   <source>Answered again</source>
   <translation>Starší odpověď</translation>
  </message>
  <message>
   <source>Cancelled, goes</source>
   <translation>Zrušeno, odebere se</translation>
  </message>
  <message>
   <source>Cancelled, stays</source>
   <translation>Zrušeno, zůstává</translation>
  </message>
  <message>
   <source>Coloured in</source>
   <translation>Označeno barvou</translation>
  </message>
  <message>
   <source>Coming?</source>
   <translation>Přijde?</translation>
  </message>
  <message>
   <source>Hidden row</source>
   <translation>Skrytý řádek</translation>
  </message>
  <message>
   <source>How many?</source>
   <translation>Kolik osob?</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>Vynecháno</translation>
  </message>
  <message>
   <source>New ticket</source>
   <translation>Nová vstupenka</translation>
  </message>
  <message>
   <source>New, or a double?</source>
   <translation>Nový, nebo podruhé?</translation>
  </message>
  <message>
   <source>Not coming</source>
   <translation>Nepřijde</translation>
  </message>
  <message>
   <source>Odd signs</source>
   <translation>Podivné znaky</translation>
  </message>
  <message>
   <source>Repeated row</source>
   <translation>Opakovaný řádek</translation>
  </message>
  <message>
   <source>Struck out</source>
   <translation>Přeškrtnuto</translation>
  </message>
  <message>
   <source>Takes the ticket over</source>
   <translation>Přebírá vstupenku</translation>
  </message>
  <message>
   <source>The buyer's name</source>
   <translation>Jméno objednatele</translation>
  </message>
  <message>
   <source>With a companion</source>
   <translation>S doprovodem</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/guest_list/ticked_rows</name>
  <message>
   <source>Taken</source>
   <translation>Počítá se</translation>
  </message>
  <message>
   <source>Who is coming</source>
   <translation>Kdo přijde</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/journal</name>
  <message>
   <source>A round shows what a spectator saw, so cards that were never shown stay hidden.</source>
   <translation>Kolo ukazuje to, co viděl divák; neukázané karty zůstanou skryté.</translation>
  </message>
  <message>
   <source>All games</source>
   <translation>Všechny hry</translation>
  </message>
  <message>
   <source>All stations</source>
   <translation>Všechna stanoviště</translation>
  </message>
  <message>
   <source>Entries</source>
   <translation>Pohyby</translation>
  </message>
  <message>
   <source>Guest, croupier, round, or a time such as 21:35</source>
   <translation>Host, krupiér, kolo nebo čas, třeba 21:35</translation>
  </message>
  <message>
   <source>Nothing is found.</source>
   <translation>Nic nenalezeno.</translation>
  </message>
  <message>
   <source>Only voids and corrections</source>
   <translation>Jen storna a opravy</translation>
  </message>
  <message>
   <source>Pick a line</source>
   <translation>Vybrat řádek</translation>
  </message>
  <message>
   <source>Rounds, or entries of the ledger</source>
   <translation>Kola, nebo pohyby kreditů</translation>
  </message>
  <message>
   <source>Step through</source>
   <translation>Přehrát kolo</translation>
  </message>
  <message>
   <source>Type a guest's name, a croupier, a round's number or words of a reason, or scan a badge. A time finds the five minutes before and after it.</source>
   <translation>Napište jméno hosta či krupiéra, číslo kola nebo část důvodu, případně načtěte visačku. Čas najde pět minut před ním a po něm.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/journal_lines</name>
  <message>
   <source>Entered by</source>
   <translation>Obsluha</translation>
  </message>
  <message>
   <source>Entry</source>
   <translation>Pohyb</translation>
  </message>
  <message>
   <source>From and to</source>
   <translation>Odkud a kam</translation>
  </message>
  <message>
   <source>Players</source>
   <translation>Hráči</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Kolo</translation>
  </message>
  <message>
   <source>Round, or note</source>
   <translation>Kolo nebo poznámka</translation>
  </message>
  <message>
   <source>a correction</source>
   <translation>oprava</translation>
  </message>
  <message>
   <source>advance</source>
   <translation>k vysvětlení</translation>
  </message>
  <message>
   <source>chips</source>
   <translation>žetony</translation>
  </message>
  <message>
   <source>corrected</source>
   <translation>opraveno</translation>
  </message>
  <message>
   <source>house</source>
   <translation>kasino</translation>
  </message>
  <message>
   <source>on the way</source>
   <translation>na cestě</translation>
  </message>
  <message>
   <source>round</source>
   <translation>kolo</translation>
  </message>
  <message>
   <source>seat</source>
   <translation>místo</translation>
  </message>
  <message>
   <source>wallet</source>
   <translation>peněženka</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/logo_file no_picture</name>
  <message>
   <source>{name} is no picture, or it is damaged. Use PNG, JPEG or SVG.</source>
   <translation>Soubor {name} není obrázek, nebo je poškozený. Použijte PNG, JPEG nebo SVG.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/logo_file picture_blank</name>
  <message>
   <source>{name} comes out blank. Save it as PNG.</source>
   <translation>Obrázek {name} vychází prázdný. Uložte ho jako PNG.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/logo_file picture_too_large</name>
  <message>
   <source>{name} has more than {most} MB.</source>
   <translation>Soubor {name} má přes {most} MB.</translation>
  </message>
  <message>
   <source>{name} has more than {most} megapixels. Save a smaller copy.</source>
   <translation>Obrázek {name} má přes {most} megapixelů. Uložte menší kopii.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/logo_svg picture_intricate</name>
  <message>
   <source>{name} is too intricate to draw. Save it as PNG.</source>
   <translation>Obrázek {name} je příliš složitý. Uložte ho jako PNG.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/logo_svg picture_linked</name>
  <message>
   <source>{name} links to another file. Save it as PNG.</source>
   <translation>Obrázek {name} odkazuje na jiný soubor. Uložte ho jako PNG.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/means_sheet</name>
  <message>
   <source>Badges, chips, or both?</source>
   <translation>Visačky, žetony, nebo obojí?</translation>
  </message>
  <message>
   <source>Both</source>
   <translation>Obojí</translation>
  </message>
  <message>
   <source>Every table has a laptop. Guests show their badge, and need no real chips.</source>
   <translation>U každého stolu je notebook. Hosté ukážou visačku a skutečné žetony nepotřebují.</translation>
  </message>
  <message>
   <source>Some tables have a laptop. For the others, the cashier exchanges credits for chips.</source>
   <translation>Notebook mají jen některé stoly. Pro ostatní vymění pokladna kredity za žetony.</translation>
  </message>
  <message>
   <source>The tables play with real chips. Only the cashier scans badges, and ranks the guests.</source>
   <translation>U stolů se hraje se skutečnými žetony. Visačky načítá jen pokladna, která také sestaví žebříček.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/new_evening</name>
  <message>
   <source>For after a trial run. Every credit, pack, coupon, round and count of chips goes to the earlier evenings. Guests, printed badges, rules and paired laptops stay, and the tables follow by themselves.</source>
   <translation>Hodí se po zkoušce nanečisto. Všechny kredity, balíčky, kupóny, kola i stavy žetonů se přesunou mezi dřívější večery. Hosté, vytištěné visačky, pravidla a spárované notebooky zůstanou a stoly se přepnou samy.</translation>
  </message>
  <message>
   <source>Keep the event's name and logo</source>
   <translation>Ponechat název a logo akce</translation>
  </message>
  <message>
   <source>Keep the house rules</source>
   <translation>Ponechat pravidla kasina</translation>
  </message>
  <message>
   <source>Keep the paired laptops</source>
   <translation>Ponechat spárované notebooky</translation>
  </message>
  <message>
   <source>The bank does not have all of this laptop's play yet.</source>
   <translation>Banka ještě nemá všechno, co se u tohoto notebooku odehrálo.</translation>
  </message>
  <message>
   <source>The present evening is kept among the earlier ones. The new one has no guests.</source>
   <translation>Tento večer zůstane mezi dřívějšími. Nový začne bez hostů.</translation>
  </message>
  <message>
   <source>The present evening is not closed yet.</source>
   <translation>Tento večer ještě není uzavřený.</translation>
  </message>
  <message>
   <source>These may hold play that the bank has not got: {names}</source>
   <translation>Tady mohou být kola, o kterých banka neví: {names}</translation>
  </message>
  <message>
   <source>This laptop leaves the bank, and must be paired again.</source>
   <translation>Tento notebook se od banky odpojí a bude nutné ho znovu spárovat.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/occasion_sheet</name>
  <message>
   <source>Choose a logo</source>
   <translation>Vybrat logo</translation>
  </message>
  <message>
   <source>Date (optional)</source>
   <translation>Datum (nepovinné)</translation>
  </message>
  <message>
   <source>It goes on badges, sheets, tables, screens, phones and the report.</source>
   <translation>Objeví se na visačkách, tiskovinách, stolech, obrazovkách, telefonech i ve zprávě.</translation>
  </message>
  <message>
   <source>No logo</source>
   <translation>Bez loga</translation>
  </message>
  <message>
   <source>The event's name</source>
   <translation>Název akce</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/pack_sheet</name>
  <message>
   <source>A pack will hold {new} credits instead of {old}.</source>
   <translation>Hodnota balíčku se změní z {old} na {new}.</translation>
  </message>
  <message>
   <source>Bring at least, for the first packs</source>
   <translation>Na první balíčky přineste aspoň</translation>
  </message>
  <message>
   <source>Click a chip to put it into the pack, or type how many under it.</source>
   <translation>Kliknutím přidáte žeton do balíčku. Počet kusů pod něj můžete i napsat.</translation>
  </message>
  <message>
   <source>Each table needs chips of its own besides, to pay wins.</source>
   <translation>Kromě toho potřebuje každý stůl vlastní žetony na výplatu výher.</translation>
  </message>
  <message>
   <source>If every guest draws all their packs</source>
   <translation>Kdyby si každý host vzal všechny balíčky</translation>
  </message>
  <message>
   <source>{n} pcs</source>
   <translation>{n} ks</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/pack_sheet empty_pack</name>
  <message>
   <source>Put at least one chip into the pack.</source>
   <translation>Dejte do balíčku aspoň jeden žeton.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/pack_sheet too_many_chips</name>
  <message>
   <source>Give at most {most} values.</source>
   <translation>Zadejte nejvýše {most} hodnot.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/parts</name>
  <message>
   <source>After</source>
   <translation>Po hře</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>Před hrou</translation>
  </message>
  <message>
   <source>During</source>
   <translation>Při hře</translation>
  </message>
  <message>
   <source>Printing</source>
   <translation>Tisk</translation>
  </message>
  <message>
   <source>Prizes</source>
   <translation>Ceny</translation>
  </message>
  <message>
   <source>Ready?</source>
   <translation>Příprava</translation>
  </message>
  <message>
   <source>Show</source>
   <comment>page</comment>
   <translation>Projekce</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/practised</name>
  <message>
   <source>After clearing</source>
   <translation>Po vynulování</translation>
  </message>
  <message>
   <source>In the trial run</source>
   <translation>Při zkoušce</translation>
  </message>
  <message>
   <source>Keep all</source>
   <comment>changes</comment>
   <translation>Ponechat vše</translation>
  </message>
  <message>
   <source>Keep this one</source>
   <translation>Ponechat tuto změnu</translation>
  </message>
  <message>
   <source>These are undone, and the spares go back in the box. Keep what was meant for real.</source>
   <translation>Tyto změny se zruší a náhradní visačky patří zpět do krabice. Co nebylo jen na zkoušku, ponechte.</translation>
  </message>
  <message>
   <source>Undo all</source>
   <translation>Vrátit vše</translation>
  </message>
  <message>
   <source>Undo this one</source>
   <translation>Vrátit tuto změnu</translation>
  </message>
  <message>
   <source>is kept</source>
   <translation>zůstane</translation>
  </message>
  <message>
   <source>is undone</source>
   <translation>vrátí se</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/badges</name>
  <message>
   <source>Tear it off, and show nobody.</source>
   <translation>Odtrhněte a nikomu neukazujte.</translation>
  </message>
  <message>
   <source>Ticket …{ending}</source>
   <translation>Vstupenka …{ending}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/catalogue</name>
  <message>
   <source>Checklist and guides</source>
   <translation>Příprava a taháky</translation>
  </message>
  <message>
   <source>Coupons</source>
   <translation>Kupóny</translation>
  </message>
  <message>
   <source>Dice game cards</source>
   <translation>Karty ke kostkám</translation>
  </message>
  <message>
   <source>Diplomas</source>
   <translation>Diplomy</translation>
  </message>
  <message>
   <source>Door list</source>
   <translation>Seznam ke vstupu</translation>
  </message>
  <message>
   <source>Phones</source>
   <translation>Telefony</translation>
  </message>
  <message>
   <source>Rule sheets</source>
   <translation>Pravidla her</translation>
  </message>
  <message>
   <source>Spare badges</source>
   <translation>Náhradní visačky</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/checklist</name>
  <message>
   <source>Float</source>
   <translation>Počáteční stav</translation>
  </message>
  <message>
   <source>Online</source>
   <translation>Ve spojení</translation>
  </message>
  <message>
   <source>Ready for tonight</source>
   <translation>Příprava na večer</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/coupons</name>
  <message>
   <source>Croupier's signature</source>
   <translation>Podpis krupiéra</translation>
  </message>
  <message>
   <source>For a darts board with no laptop, ten to a page. The cashier honours them if “Paper coupons” is on in the house rules.</source>
   <translation>Pro šipky bez notebooku, deset na stránku. Pokladna je uzná, jsou-li v pravidlech zapnuty „Papírové kupóny“.</translation>
  </message>
  <message>
   <source>Packs for one guest, the first included: {most}</source>
   <translation>Balíčků na hosta včetně prvního: {most}</translation>
  </message>
  <message>
   <source>Show it with your badge at the cashier.</source>
   <translation>Předložte ho s visačkou u pokladny.</translation>
  </message>
  <message>
   <source>coupons.pdf</source>
   <translation>kupony.pdf</translation>
  </message>
  <message>
   <source>for one starter pack</source>
   <translation>na jeden startovací balíček</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/dice_cards</name>
  <message>
   <source>Dice game card</source>
   <translation>Kostky: herní karta</translation>
  </message>
  <message>
   <source>Each figure pays once.</source>
   <translation>Každá figura se vyplácí jen jednou.</translation>
  </message>
  <message>
   <source>Four to a page, for guests who like to cross their figures off in pen.</source>
   <translation>Čtyři na stránku, pro hosty, kteří si figury rádi škrtají tužkou.</translation>
  </message>
  <message>
   <source>Returns include the stake.</source>
   <translation>Násobky zahrnují i sázku.</translation>
  </message>
  <message>
   <source>The last figure also wins a jackpot of {n}.</source>
   <translation>Poslední figura přináší navíc jackpot {n}.</translation>
  </message>
  <message>
   <source>dice-cards.pdf</source>
   <translation>karty-kostky.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/diplomas</name>
  <message>
   <source>All diplomas</source>
   <translation>Všechny diplomy</translation>
  </message>
  <message>
   <source>Diploma</source>
   <translation>Diplom</translation>
  </message>
  <message>
   <source>For the first three guests and crews, and for each honour. A guest who is left off the leaderboard gets a line to write their name on.</source>
   <translation>Pro první tři hosty a posádky a za každé ocenění. Host, který nechce být v žebříčku, dostane řádek, kam si jméno dopíše.</translation>
  </message>
  <message>
   <source>For the organisers</source>
   <translation>Za pořadatele</translation>
  </message>
  <message>
   <source>diplomas.pdf</source>
   <translation>diplomy.pdf</translation>
  </message>
  <message numerus="yes">
   <source>{n} credits</source>
   <translation>
    <numerusform>{n} kredit</numerusform>
    <numerusform>{n} kredity</numerusform>
    <numerusform>{n} kreditů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/diplomas nobody_to_print</name>
  <message>
   <source>Nobody has earned such a diploma.</source>
   <translation>Takový diplom si nikdo nevysloužil.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/documents</name>
  <message>
   <source>How many</source>
   <translation>Počet</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Jazyk</translation>
  </message>
  <message>
   <source>Nameless badges for the door and for lost ones. Each printing makes new codes, so print a saved file only once.</source>
   <translation>Visačky beze jména pro vstup a za ztracené. Každý tisk vytvoří nové kódy, uložený soubor proto vytiskněte jen jednou.</translation>
  </message>
  <message>
   <source>Only guests who have not checked in</source>
   <translation>Jen dosud nepřihlášení hosté</translation>
  </message>
  <message>
   <source>Only these names</source>
   <translation>Jen tato jména</translation>
  </message>
  <message>
   <source>Ten to a page, 90 × 55 mm, in the order of the surnames.</source>
   <translation>Deset na stránku, 90 × 55 mm, seřazené podle příjmení.</translation>
  </message>
  <message>
   <source>This laptop has no font for some signs, which will be missing: {names}</source>
   <translation>Tento notebook nemá písmo pro některé znaky, takže se nevytisknou: {names}</translation>
  </message>
  <message>
   <source>With a strip for the phone, eight to a page</source>
   <translation>S útržkem pro telefon, osm na stránku</translation>
  </message>
  <message>
   <source>badges.pdf</source>
   <translation>visacky.pdf</translation>
  </message>
  <message>
   <source>spare-badges.pdf</source>
   <translation>nahradni-visacky.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/documents nobody_to_print</name>
  <message>
   <source>There is no guest to print a badge for.</source>
   <translation>Není komu visačku vytisknout.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/door_list</name>
  <message>
   <source>Cross a box for each pack that you hand over.</source>
   <translation>Za každý vydaný balíček zaškrtněte políčko.</translation>
  </message>
  <message>
   <source>Every guest with their code, for a door with no laptop left. Keep it at the desk: a code opens a guest's wallet.</source>
   <translation>Všichni hosté se svými kódy, pro případ, že u vstupu nezbude žádný notebook. Nechte ho u pokladny: kód otevírá hostovu peněženku.</translation>
  </message>
  <message>
   <source>door-list.pdf</source>
   <translation>seznam-ke-vstupu.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/guides</name>
  <message>
   <source>All the guides</source>
   <translation>Všechny taháky</translation>
  </message>
  <message>
   <source>Cashier's guide</source>
   <translation>Tahák pro pokladnu</translation>
  </message>
  <message>
   <source>Croupiers' guides</source>
   <translation>Taháky pro krupiéry</translation>
  </message>
  <message>
   <source>Cut the croupiers' pages in half, and give each table its own game.</source>
   <translation>Listy pro krupiéry rozstřihněte napůl a každému stolu dejte jeho hru.</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>Tahák</translation>
  </message>
  <message>
   <source>The organiser's evening</source>
   <translation>Pořadatelův večer</translation>
  </message>
  <message>
   <source>When something dies</source>
   <translation>Když něco vypadne</translation>
  </message>
  <message>
   <source>guides.pdf</source>
   <translation>tahaky.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/page</name>
  <message>
   <source>Back</source>
   <comment>page</comment>
   <translation>Předchozí</translation>
  </message>
  <message>
   <source>Confirm the assumed values in the house rules first: {games}</source>
   <translation>Nejdřív v pravidlech kasina potvrďte odhadnuté hodnoty: {games}</translation>
  </message>
  <message>
   <source>Everything is A4. Print it at its actual size, so that badges fit their holders.</source>
   <translation>Vše je ve formátu A4. Tiskněte ve skutečné velikosti, aby se visačky vešly do pouzder.</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>page</comment>
   <translation>Další</translation>
  </message>
  <message>
   <source>Print</source>
   <translation>Tisknout</translation>
  </message>
  <message>
   <source>Save as PDF</source>
   <translation>Uložit PDF</translation>
  </message>
  <message>
   <source>Show the preview</source>
   <translation>Zobrazit náhled</translation>
  </message>
  <message numerus="yes">
   <source>{n} pages: {where}</source>
   <translation>
    <numerusform>{n} stránka: {where}</numerusform>
    <numerusform>{n} stránky: {where}</numerusform>
    <numerusform>{n} stránek: {where}</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/phone_cards</name>
  <message>
   <source>A card for the door, then each table's own code. They hold the address of the bank's laptop, so print them on the hall's network, and have the router keep that address.</source>
   <translation>Cedule ke vstupu a pak kód každého stolu. Obsahují adresu notebooku s bankou, proto je tiskněte v síti sálu a v routeru mu tuto adresu vyhraďte.</translation>
  </message>
  <message>
   <source>First join the Wi-Fi, as the card at the door says.</source>
   <translation>Nejdřív se připojte k Wi-Fi podle cedule u vstupu.</translation>
  </message>
  <message>
   <source>No app, and no internet. Your badge works without a phone too.</source>
   <translation>Bez aplikace a bez internetu. Visačka platí i bez telefonu.</translation>
  </message>
  <message>
   <source>Play on your phone</source>
   <translation>Hrajte na telefonu</translation>
  </message>
  <message>
   <source>Scan to sit down</source>
   <translation>Naskenujte a hrajte</translation>
  </message>
  <message>
   <source>phones.pdf</source>
   <translation>telefony.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/phone_cards no_home_page</name>
  <message>
   <source>First turn phones on, on the hall's network: Station, then Phones.</source>
   <translation>Nejdřív v síti sálu zapněte telefony: Stanoviště, pak Telefony.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/rule_sheets</name>
  <message>
   <source>Credits have no money value.</source>
   <translation>Kredity nemají peněžní hodnotu.</translation>
  </message>
  <message>
   <source>Game</source>
   <translation>Hra</translation>
  </message>
  <message>
   <source>Made from the house rules in force.</source>
   <translation>Vznikají z právě platných pravidel kasina.</translation>
  </message>
  <message>
   <source>rules.pdf</source>
   <translation>pravidla.pdf</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/printing/rule_sheets not_on_offer</name>
  <message>
   <source>The rules in force do not offer this game.</source>
   <translation>Platná pravidla tuto hru nenabízejí.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/prizes</name>
  <message>
   <source>A prize costs credits from the guest's wallet, and changes no place.</source>
   <translation>Cena se platí kredity z peněženky hosta a žebříček nemění.</translation>
  </message>
  <message>
   <source>A prize for a place, an honour, a crew or the raffle is given out in the show.</source>
   <translation>Ceny za umístění, za ocenění, pro posádky a do tomboly se udělují při vyhlášení na stránce Projekce.</translation>
  </message>
  <message>
   <source>Add a prize</source>
   <translation>Přidat cenu</translation>
  </message>
  <message>
   <source>For a crew</source>
   <translation>Pro posádku</translation>
  </message>
  <message>
   <source>For a place</source>
   <translation>Za umístění</translation>
  </message>
  <message>
   <source>For an honour</source>
   <translation>Za ocenění</translation>
  </message>
  <message>
   <source>For sale</source>
   <translation>Na prodej</translation>
  </message>
  <message>
   <source>For which honour</source>
   <translation>Za které ocenění</translation>
  </message>
  <message>
   <source>For which place</source>
   <translation>Za které místo</translation>
  </message>
  <message>
   <source>In an auction, take each bid: the program checks that the guest can pay it. Then sell to the highest.</source>
   <translation>V dražbě přijměte každou nabídku: program ověří, že na ni host má. Tu nejvyšší pak přiklepněte.</translation>
  </message>
  <message>
   <source>Paid</source>
   <comment>prize</comment>
   <translation>Zaplaceno</translation>
  </message>
  <message>
   <source>Price, or opening bid</source>
   <translation>Pevná nebo vyvolávací částka</translation>
  </message>
  <message>
   <source>Prize</source>
   <comment>its name</comment>
   <translation>Název ceny</translation>
  </message>
  <message>
   <source>Sell or auction</source>
   <translation>Prodat či vydražit</translation>
  </message>
  <message>
   <source>Take the bid</source>
   <translation>Přijmout nabídku</translation>
  </message>
  <message>
   <source>There is no prize yet. Add the first.</source>
   <translation>Zatím tu není žádná cena. Přidejte první.</translation>
  </message>
  <message>
   <source>This prize is given out in the show.</source>
   <translation>Tato cena se uděluje při vyhlášení na stránce Projekce.</translation>
  </message>
  <message>
   <source>Undo the sale</source>
   <translation>Zrušit prodej</translation>
  </message>
  <message>
   <source>What for</source>
   <translation>Za co</translation>
  </message>
  <message>
   <source>Who got it</source>
   <translation>Kdo ji získal</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/ready</name>
  <message>
   <source>After a trial run, clear the play: guests, badges, rules and laptops stay.</source>
   <translation>Po zkoušce nanečisto hru vynulujte: hosté, visačky, pravidla i notebooky zůstanou.</translation>
  </message>
  <message>
   <source>Badges or chips</source>
   <translation>Čím se hraje</translation>
  </message>
  <message>
   <source>Check the stick</source>
   <translation>Vyzkoušet USB disk</translation>
  </message>
  <message>
   <source>Credits and chips that guests hold already stay theirs.</source>
   <translation>Kredity a žetony, které už hosté mají, jim zůstanou.</translation>
  </message>
  <message>
   <source>Each line ticks itself, and leads to its page. None of them holds up play.</source>
   <translation>Každý řádek se odškrtne sám a vede na svou stránku. Žádný z nich nebrání hře.</translation>
  </message>
  <message>
   <source>Everything is ready. Enjoy the evening!</source>
   <translation>Všechno je připraveno. Užijte si večer!</translation>
  </message>
  <message>
   <source>If the check-ins were only a trial, clear the play under Evenings.</source>
   <translation>Pokud jste hosty přihlásili jen na zkoušku, vynulujte hru na stránce Večery.</translation>
  </message>
  <message>
   <source>Name, date and logo</source>
   <translation>Název, datum a logo</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Otevřít</translation>
  </message>
  <message>
   <source>Open a line</source>
   <translation>Otevřít řádek</translation>
  </message>
  <message>
   <source>Self-service</source>
   <translation>Samoobsluha</translation>
  </message>
  <message>
   <source>done</source>
   <translation>hotovo</translation>
  </message>
  <message>
   <source>to do</source>
   <translation>zbývá</translation>
  </message>
  <message>
   <source>{n} of {all} done. You can play at any time.</source>
   <translation>Hotovo {n} z {all}. Hrát můžete kdykoli.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/report</name>
  <message>
   <source>Handed out, net</source>
   <translation>Vydáno minus přijato</translation>
  </message>
  <message>
   <source>Packs</source>
   <translation>Balíčky</translation>
  </message>
  <message>
   <source>Prizes won</source>
   <translation>Vyhrané ceny</translation>
  </message>
  <message>
   <source>Result in chips</source>
   <translation>Výsledek v žetonech</translation>
  </message>
  <message>
   <source>Sold to</source>
   <translation>Kupující</translation>
  </message>
  <message>
   <source>The evening is not closed, so these figures may still change.</source>
   <translation>Večer není uzavřený, čísla se ještě mohou změnit.</translation>
  </message>
  <message>
   <source>The richest guests</source>
   <translation>Nejbohatší hosté</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/round_sheet</name>
  <message>
   <source>Change one stake</source>
   <translation>Změnit jednu sázku</translation>
  </message>
  <message>
   <source>Its table will change the stake as soon as it hears of it.</source>
   <translation>Stůl sázku změní, jakmile se to dozví.</translation>
  </message>
  <message>
   <source>Its table will void the round as soon as it hears of it.</source>
   <translation>Stůl kolo stornuje, jakmile k němu žádost dorazí.</translation>
  </message>
  <message>
   <source>Void</source>
   <translation>Stornovat</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/attractions</name>
  <message>
   <source>Add an outcome</source>
   <translation>Přidat výsledek</translation>
  </message>
  <message>
   <source>Fixed prize</source>
   <translation>Pevná odměna</translation>
  </message>
  <message>
   <source>Name of the attraction</source>
   <translation>Název atrakce</translation>
  </message>
  <message>
   <source>The croupier enters the outcome. For a wheel, give every outcome a weight.</source>
   <translation>Výsledek zadává krupiér. Chcete-li kolo, dejte každému výsledku váhu.</translation>
  </message>
  <message>
   <source>The laptop spins a wheel with these chances.</source>
   <translation>Notebook točí kolem s těmito šancemi.</translation>
  </message>
  <message>
   <source>Times the stake</source>
   <translation>Násobek sázky</translation>
  </message>
  <message>
   <source>Turns for a guest</source>
   <translation>Pokusů na hosta</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>Váha</translation>
  </message>
  <message>
   <source>With no stakes it is free. With no number of turns there is no cap.</source>
   <translation>Bez sázek je zdarma. Bez počtu pokusů se smí hrát neomezeně.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/balance_sheet</name>
  <message>
   <source>Balanced</source>
   <comment>value</comment>
   <translation>Nově</translation>
  </message>
  <message>
   <source>Now</source>
   <comment>value</comment>
   <translation>Nyní</translation>
  </message>
  <message>
   <source>Setting</source>
   <translation>Nastavení</translation>
  </message>
  <message>
   <source>These lower the stakes and the largest payouts, so that no one game decides the standings. The chances stay as they are: guests can still expect to win at a game marked ▲, but they win less. The values hold only once you press Apply.</source>
   <translation>Sníží sázky a nejvyšší výplaty, aby o pořadí nerozhodla jediná hra. Šance se nemění: ve hře označené ▲ budou hosté dál spíš vyhrávat, ale menší částky. Hodnoty začnou platit až po stisku tlačítka Použít.</translation>
  </message>
  <message>
   <source>Use these values</source>
   <translation>Vyplnit do pravidel</translation>
  </message>
  <message>
   <source>no cap</source>
   <translation>bez stropu</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/controls</name>
  <message>
   <source>Chips of {value}</source>
   <translation>Žetony po {value}</translation>
  </message>
  <message>
   <source>Tier {n}: least total</source>
   <translation>Pásmo {n}: nejméně bodů</translation>
  </message>
  <message>
   <source>Tier {n}: return</source>
   <translation>Pásmo {n}: násobek</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/controls no_number</name>
  <message>
   <source>Type a number.</source>
   <translation>Zadejte číslo.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/controls no_numbers</name>
  <message>
   <source>Type whole numbers with commas between them.</source>
   <translation>Zadejte celá čísla oddělená čárkami.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/form</name>
  <message>
   <source>Advanced</source>
   <translation>Pokročilé</translation>
  </message>
  <message>
   <source>assumed</source>
   <translation>odhad</translation>
  </message>
  <message>
   <source>changed</source>
   <translation>změněno</translation>
  </message>
  <message>
   <source>was {value}</source>
   <translation>dosud {value}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/log</name>
  <message>
   <source>Changes of the rules</source>
   <translation>Změny pravidel</translation>
  </message>
  <message>
   <source>Old and new</source>
   <translation>Změna</translation>
  </message>
  <message>
   <source>Only comments</source>
   <translation>Jen komentáře</translation>
  </message>
  <message>
   <source>The rules have not been changed.</source>
   <translation>Pravidla se zatím neměnila.</translation>
  </message>
  <message>
   <source>confirmed</source>
   <translation>potvrzeno</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/odds_panel</name>
  <message>
   <source>Balance this game</source>
   <translation>Vyvážit tuto hru</translation>
  </message>
  <message>
   <source>Balanced: {changes}. {meaning}</source>
   <translation>Po vyvážení: {changes}. {meaning}</translation>
  </message>
  <message>
   <source>For comparison, a guest starts with {n} credits.</source>
   <translation>Pro srovnání: host začíná s {n} kredity.</translation>
  </message>
  <message>
   <source>What a credit returns</source>
   <translation>Návratnost sázky</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/rules/page</name>
  <message>
   <source>A return is what comes back to the hand, stake included: 25 on red returns 50.</source>
   <translation>Výplata je to, co se vrátí do ruky, včetně sázky: 25 na červenou vrátí 50.</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>Použít</translation>
  </message>
  <message>
   <source>Discard changes</source>
   <translation>Zahodit změny</translation>
  </message>
  <message>
   <source>Every assumed value has been confirmed.</source>
   <translation>Všechny odhadnuté hodnoty jsou potvrzené.</translation>
  </message>
  <message>
   <source>Export</source>
   <comment>verb</comment>
   <translation>Exportovat</translation>
  </message>
  <message>
   <source>Few evenings need to change these.</source>
   <translation>Tyto hodnoty je potřeba měnit jen zřídka.</translation>
  </message>
  <message>
   <source>General</source>
   <translation>Obecné</translation>
  </message>
  <message>
   <source>Log</source>
   <translation>Historie</translation>
  </message>
  <message>
   <source>No limit here is above that of the balanced rules.</source>
   <translation>Žádný limit tu není vyšší než ve vyvážených pravidlech.</translation>
  </message>
  <message>
   <source>Nothing changes until you apply it. Each table then uses the new rules from its next round.</source>
   <translation>Dokud změny nepoužijete, nic se nemění. Každý stůl pak hraje podle nových pravidel od příštího kola.</translation>
  </message>
  <message>
   <source>Sheets' rules</source>
   <translation>Původní pravidla</translation>
  </message>
  <message>
   <source>Simulate a whole evening by these rules, and see which game decides it.</source>
   <translation>Nechte si nasimulovat celý večer podle těchto pravidel a uvidíte, která hra rozhodne o pořadí.</translation>
  </message>
  <message>
   <source>The new rules hold from each table's next round.</source>
   <translation>Nová pravidla platí u každého stolu od příštího kola.</translation>
  </message>
  <message>
   <source>The next setting</source>
   <translation>Další nastavení</translation>
  </message>
  <message>
   <source>The rule sheets have lost these numbers, so they are our guesses. Confirm or change each.</source>
   <translation>Tato čísla původní pravidla neuvádějí, proto jsme je odhadli. Každé potvrďte, nebo změňte.</translation>
  </message>
  <message>
   <source>These hold at every table.</source>
   <translation>Toto platí u všech stolů.</translation>
  </message>
  <message>
   <source>These rules are in force.</source>
   <translation>Tato pravidla už platí.</translation>
  </message>
  <message>
   <source>To confirm</source>
   <translation>K potvrzení</translation>
  </message>
  <message numerus="yes">
   <source>{n} changes not yet applied</source>
   <translation>
    <numerusform>{n} změna ještě neplatí</numerusform>
    <numerusform>{n} změny ještě neplatí</numerusform>
    <numerusform>{n} změn ještě neplatí</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/sale_sheet</name>
  <message>
   <source>Find the guest first.</source>
   <translation>Nejprve vyhledejte hosta.</translation>
  </message>
  <message>
   <source>Highest bid: {credits}, {name}</source>
   <translation>Nejvyšší nabídka: {credits}, {name}</translation>
  </message>
  <message>
   <source>Sell</source>
   <translation>Prodat</translation>
  </message>
  <message>
   <source>Sell to the highest bid</source>
   <translation>Přiklepnout</translation>
  </message>
  <message>
   <source>Withdraw the bid</source>
   <translation>Vzít nabídku zpět</translation>
  </message>
  <message>
   <source>{name}: {credits} back for “{prize}”?</source>
   <translation>{name}: vrátit {credits} za „{prize}“?</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/stages</name>
  <message>
   <source>Chips come in</source>
   <translation>Vracení žetonů</translation>
  </message>
  <message>
   <source>Closed</source>
   <translation>Uzavřeno</translation>
  </message>
  <message>
   <source>Each station counts its chips for the last time.</source>
   <translation>Každé stanoviště naposledy spočítá své žetony.</translation>
  </message>
  <message>
   <source>Each table plays its last round. One that is under way counts as the last.</source>
   <translation>Každý stůl odehraje poslední kolo. Rozehrané kolo se počítá jako poslední.</translation>
  </message>
  <message>
   <source>Final count</source>
   <translation>Konečný stav</translation>
  </message>
  <message>
   <source>Last round</source>
   <translation>Poslední kolo</translation>
  </message>
  <message>
   <source>Open for play</source>
   <translation>Hraje se</translation>
  </message>
  <message>
   <source>Seats send their credits home. Guests hand in their chips at any station.</source>
   <translation>Kredity od stolů se vracejí do peněženek. Hosté odevzdávají žetony na kterémkoli stanovišti.</translation>
  </message>
  <message>
   <source>The evening is in full swing.</source>
   <translation>Večer je v plném proudu.</translation>
  </message>
  <message>
   <source>The standings are fixed, and prizes can be bought.</source>
   <translation>Žebříček je konečný a lze kupovat ceny.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/station_chips</name>
  <message>
   <source>Counts are kept on this laptop, and appear here once the bank has them.</source>
   <translation>Stavy žetonů se ukládají do notebooku a objeví se tu, až je dostane banka.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/stick_check</name>
  <message>
   <source>A restore would take another evening than the one that is open.</source>
   <translation>Obnovil by se jiný večer než ten, který je teď otevřený.</translation>
  </message>
  <message>
   <source>Another folder</source>
   <translation>Jiná složka</translation>
  </message>
  <message>
   <source>Nothing could be restored from here.</source>
   <translation>Odsud by se nedalo nic obnovit.</translation>
  </message>
  <message>
   <source>Several banks have written here, so a restore will ask you which to take.</source>
   <translation>Zapisovalo sem víc bank, takže při obnově budete vybírat.</translation>
  </message>
  <message>
   <source>The check has found a problem.</source>
   <translation>Zkouška našla problém.</translation>
  </message>
  <message>
   <source>This folder is on this laptop's own disk, and would die with it.</source>
   <translation>Tato složka je na disku tohoto notebooku, takže byste o ni přišli spolu s ním.</translation>
  </message>
  <message>
   <source>This was only a trial. Nothing has changed, here or on the stick.</source>
   <translation>Byla to jen zkouška. Tady ani na USB disku se nic nezměnilo.</translation>
  </message>
  <message>
   <source>Trying a restore…</source>
   <translation>Zkouší se obnova…</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/tray</name>
  <message>
   <source>A cashier's drawer should match the books. What it is off by is nobody's win.</source>
   <translation>Pokladna má sedět s účty. Rozdíl v ní není ničí výhra.</translation>
  </message>
  <message>
   <source>A table with no laptop is added at the cashier, who enters its float and its counts.</source>
   <translation>Stůl bez notebooku se přidává na pokladně, která za něj zadává počáteční stav i přepočty.</translation>
  </message>
  <message>
   <source>All the chips that this station holds now.</source>
   <translation>Všechny žetony, které teď toto stanoviště má.</translation>
  </message>
  <message>
   <source>All the chips that this station starts with.</source>
   <translation>Všechny žetony, se kterými toto stanoviště začíná.</translation>
  </message>
  <message>
   <source>By the books the drawer holds {due}, and you counted {counted}: {outcome}. Count again, and look for chips that were taken in or handed out without being booked.</source>
   <translation>Podle účtů má být v pokladně {due} a napočítali jste {counted}. {outcome}. Přepočítejte ji a zjistěte, jestli někdo nepřijal nebo nevydal žetony bez zápisu.</translation>
  </message>
  <message>
   <source>Chips by the books</source>
   <translation>Žetony podle evidence</translation>
  </message>
  <message>
   <source>Counts</source>
   <translation>Stavy žetonů</translation>
  </message>
  <message>
   <source>Enter the float before play, each refill as it comes, and a count at each change of shift.</source>
   <translation>Před hrou zadejte počáteční stav, pak každé doplnění a při střídání směny žetony spočítejte.</translation>
  </message>
  <message>
   <source>Entry</source>
   <comment>tray</comment>
   <translation>Záznam</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>Sedí</translation>
  </message>
  <message>
   <source>No float has been entered.</source>
   <translation>Počáteční stav zatím nikdo nezadal.</translation>
  </message>
  <message>
   <source>Only the chips that are being added.</source>
   <translation>Jen žetony, které právě přibývají.</translation>
  </message>
  <message>
   <source>Refill</source>
   <translation>Doplnění</translation>
  </message>
  <message>
   <source>Save it anyway</source>
   <translation>Přesto uložit</translation>
  </message>
  <message>
   <source>Shift count</source>
   <translation>Předání směny</translation>
  </message>
  <message>
   <source>To mend a mistyped entry, enter the float or the count again.</source>
   <translation>Překlep opravíte tak, že stav zadáte znovu.</translation>
  </message>
  <message>
   <source>Where guests play with chips, a count differs from the books. That is the table's result, not an error.</source>
   <translation>Kde se hraje o žetony, liší se skutečný stav od evidence. To je výsledek stolu, nikoli chyba.</translation>
  </message>
  <message>
   <source>{credits} over</source>
   <translation>Přebývá {credits}</translation>
  </message>
  <message>
   <source>{credits} short</source>
   <translation>Chybí {credits}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/office/tray nothing_counted</name>
  <message>
   <source>Count the chips, or type 0 as the total.</source>
   <translation>Spočítejte žetony, nebo zadejte celkem 0.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/controls</name>
  <message>
   <source>Done</source>
   <comment>leaving</comment>
   <translation>Končím</translation>
  </message>
  <message>
   <source>Here, one guest plays at a time.</source>
   <translation>Tady hraje vždy jen jeden host.</translation>
  </message>
  <message>
   <source>Others play here too, so your cards must stay hidden. Scan this now, and you can join the next round.</source>
   <translation>Hrají tu i další a vaše karty vidět nesmějí. Naskenujte hned tento kód a můžete hrát příští kolo.</translation>
  </message>
  <message>
   <source>Your cards and moves are there.</source>
   <translation>Karty i tahy máte v něm.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/dial</name>
  <message>
   <source>Chip {n}</source>
   <translation>Žeton {n}</translation>
  </message>
  <message>
   <source>Start the amount again</source>
   <translation>Zadat částku znovu</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/greetings</name>
  <message>
   <source>Another round? Show your badge</source>
   <translation>Další kolo? Ukažte visačku</translation>
  </message>
  <message>
   <source>Are you still here?</source>
   <translation>Jste ještě tady?</translation>
  </message>
  <message>
   <source>Good night</source>
   <translation>Dobrou noc</translation>
  </message>
  <message>
   <source>Goodbye, {name}</source>
   <translation>{name} odchází. Na shledanou!</translation>
  </message>
  <message>
   <source>Hold your badge under the scanner.</source>
   <translation>Dejte visačku pod čtečku.</translation>
  </message>
  <message>
   <source>Hold your badge up to the camera.</source>
   <translation>Podržte visačku před kamerou.</translation>
  </message>
  <message>
   <source>It is your turn.</source>
   <translation>Jste na řadě.</translation>
  </message>
  <message>
   <source>No new seats just now</source>
   <translation>Teď si nelze přisednout</translation>
  </message>
  <message>
   <source>Show your badge</source>
   <translation>Ukažte visačku</translation>
  </message>
  <message>
   <source>Show your badge again</source>
   <translation>Ukažte visačku znovu</translation>
  </message>
  <message>
   <source>That way, nobody else plays with your credits.</source>
   <translation>Tak za vaše kredity nezahraje nikdo jiný.</translation>
  </message>
  <message>
   <source>Your credits come with you.</source>
   <translation>Kredity se vám sem přenesou samy.</translation>
  </message>
  <message>
   <source>Your credits go back to your wallet when this round is over.</source>
   <translation>Kredity se vám vrátí do peněženky, jakmile toto kolo skončí.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/page</name>
  <message>
   <source>Another badge was read. Look whose name is at the top.</source>
   <translation>Načetla se jiná visačka. Podívejte se, čí jméno je nahoře.</translation>
  </message>
  <message>
   <source>Are you sure?</source>
   <translation>Opravdu?</translation>
  </message>
  <message>
   <source>Done: leave with your credits</source>
   <translation>Končím: odejít i s kredity</translation>
  </message>
  <message>
   <source>Go to another button or card, and press it with Enter</source>
   <translation>Přejít na jiné tlačítko nebo kartu; potvrdíte klávesou Enter</translation>
  </message>
  <message>
   <source>Leave now, and lose the {n} that you have put in?</source>
   <translation>Odejít hned a přijít o svůj vklad ({n})?</translation>
  </message>
  <message>
   <source>No seat for this badge</source>
   <translation>S touto visačkou si teď nesednete</translation>
  </message>
  <message>
   <source>The amber button</source>
   <translation>Oranžové tlačítko</translation>
  </message>
  <message>
   <source>Type an amount, or mark a card or a die</source>
   <translation>Napsat částku, nebo označit kartu či kostku</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/seats</name>
  <message>
   <source>by phone</source>
   <translation>v telefonu</translation>
  </message>
  <message>
   <source>leaves in {n} s</source>
   <translation>odchází za {n} s</translation>
  </message>
  <message>
   <source>leaving</source>
   <translation>odchází</translation>
  </message>
  <message>
   <source>ready</source>
   <comment>a guest</comment>
   <translation>může začít</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/switch</name>
  <message>
   <source>Full screen, and keep the screen awake</source>
   <translation>Přes celou obrazovku a bez zhasínání</translation>
  </message>
  <message>
   <source>Guests serve themselves</source>
   <translation>Hosté se obslouží sami</translation>
  </message>
  <message>
   <source>Guests show their badge, play on screen and leave by themselves. The table deals, keeps the time and calls for help. Everything else is behind the organiser's PIN.</source>
   <translation>Hosté sami ukážou visačku, hrají na obrazovce a sami odejdou. Stůl rozdává, hlídá čas a volá o pomoc. Všechno ostatní chrání PIN pořadatele.</translation>
  </message>
  <message>
   <source>No game at this station can be played without a croupier.</source>
   <translation>Žádná hra tohoto stanoviště se nedá hrát bez krupiéra.</translation>
  </message>
  <message>
   <source>Read badges with the camera</source>
   <translation>Číst visačky kamerou</translation>
  </message>
  <message>
   <source>Self-service needs a PIN.</source>
   <translation>Samoobsluha potřebuje PIN.</translation>
  </message>
  <message>
   <source>Start</source>
   <comment>self-service</comment>
   <translation>Spustit</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/self_service/welcome</name>
  <message>
   <source>Or scan this, and play on your phone</source>
   <translation>Nebo naskenujte kód a hrajte v telefonu</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/announcements</name>
  <message>
   <source>Announce</source>
   <translation>Oznámit</translation>
  </message>
  <message>
   <source>Announcement</source>
   <translation>Oznámení</translation>
  </message>
  <message>
   <source>Announcements</source>
   <translation>Oznámení</translation>
  </message>
  <message>
   <source>For how many minutes</source>
   <translation>Na kolik minut</translation>
  </message>
  <message>
   <source>From what time</source>
   <translation>Od kdy</translation>
  </message>
  <message>
   <source>It shows on the leaderboard, at every table and on the guests' phones.</source>
   <translation>Ukáže se na žebříčku, u každého stolu i v telefonech hostů.</translation>
  </message>
  <message>
   <source>Nothing is being announced.</source>
   <translation>Teď se nic neoznamuje.</translation>
  </message>
  <message>
   <source>Showing</source>
   <translation>Běží</translation>
  </message>
  <message>
   <source>Take it down</source>
   <translation>Zrušit oznámení</translation>
  </message>
  <message>
   <source>Waiting</source>
   <translation>Čeká</translation>
  </message>
  <message>
   <source>What should everyone know?</source>
   <translation>Co mají všichni vědět?</translation>
  </message>
  <message>
   <source>When two overlap, the later one shows.</source>
   <translation>Když se dvě překrývají, ukáže se to pozdější.</translation>
  </message>
  <message>
   <source>now</source>
   <translation>hned</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/announcements time_passed</name>
  <message>
   <source>That time has passed. Leave it empty for now.</source>
   <translation>Ten čas už minul. Má-li se ukázat hned, nechte pole prázdné.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/board_sheet</name>
  <message>
   <source>A big win gains at least</source>
   <translation>Velká výhra je zisk alespoň</translation>
  </message>
  <message>
   <source>Closing time</source>
   <translation>Konec večera</translation>
  </message>
  <message>
   <source>Freeze this many minutes before</source>
   <translation>Kolik minut před koncem zmrazit</translation>
  </message>
  <message>
   <source>Hall leaderboard</source>
   <translation>Žebříček v sále</translation>
  </message>
  <message>
   <source>To leave a guest off, edit them at the cashier.</source>
   <translation>Kdo v žebříčku být nechce, toho skryjete v jeho údajích na pokladně.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/cards</name>
  <message>
   <source>Absent: {names}</source>
   <translation>Nepřítomní: {names}</translation>
  </message>
  <message>
   <source>Draw: {prize}</source>
   <translation>Losování: {prize}</translation>
  </message>
  <message>
   <source>Drawn by lot among {n} equals</source>
   <translation>Shodných výsledků je víc ({n}), rozhoduje los</translation>
  </message>
  <message>
   <source>Highest bid</source>
   <translation>Nejvyšší nabídka</translation>
  </message>
  <message>
   <source>Nobody is left</source>
   <translation>Nikdo už nezbývá</translation>
  </message>
  <message>
   <source>Prize: {prize}</source>
   <translation>Předání: {prize}</translation>
  </message>
  <message>
   <source>Sold</source>
   <translation>Prodáno</translation>
  </message>
  <message>
   <source>and {n} more</source>
   <translation>a další ({n})</translation>
  </message>
  <message>
   <source>{name} (call the badge's ending)</source>
   <translation>{name} (vyhlaste konec kódu z visačky)</translation>
  </message>
  <message numerus="yes">
   <source>{n} tickets are in the drum</source>
   <translation>
    <numerusform>V osudí je {n} lístek</numerusform>
    <numerusform>V osudí jsou {n} lístky</numerusform>
    <numerusform>V osudí je {n} lístků</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/page</name>
  <message>
   <source>Absent, call the next</source>
   <translation>Není tu, další</translation>
  </message>
  <message>
   <source>Draw</source>
   <comment>lot</comment>
   <translation>Losovat</translation>
  </message>
  <message>
   <source>Each guest's phone now shows their night.</source>
   <translation>Každý host teď vidí v telefonu svůj večer.</translation>
  </message>
  <message>
   <source>Freeze</source>
   <translation>Zmrazit</translation>
  </message>
  <message>
   <source>Freeze or unfreeze the leaderboard</source>
   <translation>Zmrazit nebo rozmrazit žebříček</translation>
  </message>
  <message>
   <source>Freeze the board for the last minutes, and then close the evening.</source>
   <translation>Na poslední minuty žebříček zmrazte a potom večer uzavřete.</translation>
  </message>
  <message>
   <source>Go there</source>
   <translation>Přejít</translation>
  </message>
  <message>
   <source>Go to the step that is picked in the list</source>
   <translation>Přejít na krok vybraný v seznamu</translation>
  </message>
  <message>
   <source>Here after all</source>
   <translation>Přece jen tu je</translation>
  </message>
  <message>
   <source>It shows the richest guests by nickname, their race, big wins and the time left.</source>
   <translation>Ukazuje nejbohatší hosty pod přezdívkou, jejich závod, velké výhry a zbývající čas.</translation>
  </message>
  <message>
   <source>Now</source>
   <translation>Teď</translation>
  </message>
  <message>
   <source>Once the evening is closed, each press of Space or of a clicker shows the next step. A press during a draw shows its winner at once.</source>
   <translation>Po uzavření večera ukáže každý stisk mezerníku nebo prezentéru další krok. Stisk během losování ukáže výherce hned.</translation>
  </message>
  <message>
   <source>Show or hide the leaderboard</source>
   <translation>Zobrazit nebo skrýt žebříček</translation>
  </message>
  <message>
   <source>Start over</source>
   <translation>Začít znovu</translation>
  </message>
  <message>
   <source>That is all</source>
   <translation>To je vše</translation>
  </message>
  <message>
   <source>The bank stores each winner before anybody sees them, so going back or restarting never draws again. Prizes are added under Prizes.</source>
   <translation>Banka uloží každého výherce dřív, než ho kdokoli uvidí, takže krok zpět ani restart nelosují znovu. Ceny se přidávají na stránce Ceny.</translation>
  </message>
  <message>
   <source>The frozen board</source>
   <translation>Zmrazený žebříček</translation>
  </message>
  <message>
   <source>The next step</source>
   <translation>Další krok</translation>
  </message>
  <message>
   <source>The projector goes back to the board, and every prize that was won is free again. The same guests and tickets give the same draws.</source>
   <translation>Projektor se vrátí k žebříčku a všechny vyhrané ceny budou zase volné. Se stejnými hosty a lístky dopadne losování stejně.</translation>
  </message>
  <message>
   <source>The step before</source>
   <translation>Předchozí krok</translation>
  </message>
  <message>
   <source>This laptop is not showing the projector. F3 shows it, and another press goes on.</source>
   <translation>Tento notebook teď nic nepromítá. F3 projekci zapne, dalším stiskem pokračujete bez ní.</translation>
  </message>
  <message>
   <source>To the closing</source>
   <translation>K uzávěrce</translation>
  </message>
  <message>
   <source>Unfreeze</source>
   <translation>Rozmrazit</translation>
  </message>
  <message>
   <source>What the guests see</source>
   <translation>Co vidí hosté</translation>
  </message>
  <message>
   <source>“{prize}” is not sold yet. F8 takes bids, and another press goes on.</source>
   <translation>Cena „{prize}“ se ještě neprodala. F8 otevře dražbu, dalším stiskem pokračujete bez ní.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/show/running_order</name>
  <message>
   <source>Running order</source>
   <translation>Program</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/standings/board</name>
  <message>
   <source>More guests who share place {place}: {n}</source>
   <translation>Dalších hostů na {place}. místě: {n}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/standings/page</name>
  <message>
   <source>A guest's credits are their wallet and their seat together. Chips count once they are handed in. Equal credits share a place, and closing the evening fixes the places.</source>
   <translation>Hostovi se počítají kredity v peněžence i u stolu. Žetony se započtou až po odevzdání. Při rovnosti kreditů se místo dělí a uzavřením večera se žebříček stává konečným.</translation>
  </message>
  <message>
   <source>Back to the top</source>
   <translation>Zpět na začátek</translation>
  </message>
  <message>
   <source>Chips count only once they are handed in.</source>
   <translation>Žetony se počítají až po odevzdání.</translation>
  </message>
  <message>
   <source>Find a guest</source>
   <translation>Najít hosta</translation>
  </message>
  <message>
   <source>Hidden names</source>
   <translation>Skrytá jména</translation>
  </message>
  <message>
   <source>Scroll the list</source>
   <translation>Posouvat seznam</translation>
  </message>
  <message>
   <source>The richest so far</source>
   <translation>Zatím nejbohatší</translation>
  </message>
  <message numerus="yes">
   <source>{n} guests</source>
   <translation>
    <numerusform>{n} host</numerusform>
    <numerusform>{n} hosté</numerusform>
    <numerusform>{n} hostů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/address_choice</name>
  <message>
   <source>Automatic</source>
   <translation>Automaticky</translation>
  </message>
  <message>
   <source>This laptop is on several networks. Which is the hall's?</source>
   <translation>Tento notebook je ve více sítích. Která patří sálu?</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/camera</name>
  <message>
   <source>Beep when a code is read</source>
   <translation>Po načtení kódu pípnout</translation>
  </message>
  <message>
   <source>Hold a badge or a ticket about 25 cm from the camera, on paper or on a phone. Codes further off are ignored. No picture is stored or sent.</source>
   <translation>Podržte visačku nebo vstupenku asi 25 cm před kamerou, na papíře či v telefonu. Vzdálenějších kódů si kamera nevšímá. Obraz se neukládá ani nikam neposílá.</translation>
  </message>
  <message>
   <source>Nothing has been read yet.</source>
   <translation>Zatím nebylo nic načteno.</translation>
  </message>
  <message>
   <source>Read: {code}</source>
   <translation>Načteno: {code}</translation>
  </message>
  <message>
   <source>Try it</source>
   <translation>Zkouška</translation>
  </message>
  <message>
   <source>Turn the camera off</source>
   <translation>Vypnout kameru</translation>
  </message>
  <message>
   <source>Turn the camera on</source>
   <translation>Zapnout kameru</translation>
  </message>
  <message>
   <source>What a camera or a scanner reads on this page is only shown.</source>
   <translation>Co kamera nebo čtečka načte na této stránce, se jen zobrazí.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/laptop/damage</name>
  <message>
   <source>I have checked them</source>
   <translation>Zkontrolováno</translation>
  </message>
  <message>
   <source>The file laptop.json was damaged. No credits are lost. Choose the games and the kiosk again here, and the screens and phones on their pages.</source>
   <translation>Soubor laptop.json byl poškozen. Žádné kredity se neztratily. Zde znovu nastavte hry a kiosek, obrazovky a telefony pak na jejich stránkách.</translation>
  </message>
  <message>
   <source>This laptop's settings were lost</source>
   <translation>Nastavení tohoto notebooku se ztratilo</translation>
  </message>
  <message>
   <source>Under Hall network, share the bank and choose the folder for backups again.</source>
   <translation>Na stránce Síť v sále znovu zapněte sdílení banky a vyberte složku pro zálohy.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/laptop/page</name>
  <message>
   <source>End self-service</source>
   <translation>Ukončit samoobsluhu</translation>
  </message>
  <message>
   <source>Games at this station</source>
   <translation>Hry na tomto stanovišti</translation>
  </message>
  <message>
   <source>It guards leaving the kiosk, settings, files and printing, the house rules, balance corrections, and voiding or correcting any round but the last one with real equipment.</source>
   <translation>Chrání opuštění kiosku, nastavení, soubory, tisk, pravidla kasina, opravy zůstatků a storna i opravy kol. Bez PINu lze opravit či stornovat jen poslední kolo hrané se skutečným vybavením.</translation>
  </message>
  <message>
   <source>Kiosk</source>
   <translation>Kiosek</translation>
  </message>
  <message>
   <source>Lock the table</source>
   <translation>Zamknout stůl</translation>
  </message>
  <message>
   <source>Nobody has signed on.</source>
   <translation>Nikdo není přihlášen.</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Ukončit</translation>
  </message>
  <message>
   <source>Remove the PIN</source>
   <translation>Zrušit PIN</translation>
  </message>
  <message>
   <source>Risa Desktop {version}. Data folder: {path}</source>
   <translation>Risa Desktop {version}. Složka s daty: {path}</translation>
  </message>
  <message>
   <source>Sign on</source>
   <translation>Přihlásit se</translation>
  </message>
  <message>
   <source>Sounds (Ctrl+M)</source>
   <translation>Zvuky (Ctrl+M)</translation>
  </message>
  <message>
   <source>Start when I log in</source>
   <translation>Spustit po přihlášení do systému</translation>
  </message>
  <message>
   <source>There is no PIN, so anyone may do these.</source>
   <translation>PIN není nastaven, takže to všechno smí kdokoli.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/backups</name>
  <message>
   <source>Back up now</source>
   <translation>Zálohovat teď</translation>
  </message>
  <message>
   <source>Backups</source>
   <translation>Zálohy</translation>
  </message>
  <message>
   <source>Choose a backup</source>
   <translation>Vybrat zálohu</translation>
  </message>
  <message>
   <source>Choose a folder</source>
   <translation>Vybrat složku</translation>
  </message>
  <message>
   <source>Copy</source>
   <comment>of the bank</comment>
   <translation>Kopie</translation>
  </message>
  <message>
   <source>Each booking goes to the copies at once. The folder also gets a whole backup every {minutes} minutes, and keeps the last {kept}.</source>
   <translation>Každý zápis jde do kopií hned. Do složky se navíc každé {minutes} minuty uloží celá záloha a posledních {kept} se uchová.</translation>
  </message>
  <message>
   <source>If the bank's laptop has died, plug its USB stick in here. The tables carry on without pairing again.</source>
   <translation>Pokud notebook banky vypověděl službu, připojte sem jeho USB disk. Stoly budou pokračovat bez nového párování.</translation>
  </message>
  <message>
   <source>Last backup: {time}</source>
   <translation>Poslední záloha: {time}</translation>
  </message>
  <message>
   <source>No backup since the program started</source>
   <translation>Od spuštění programu zatím žádná záloha</translation>
  </message>
  <message>
   <source>Restore</source>
   <comment>backup</comment>
   <translation>Obnova ze zálohy</translation>
  </message>
  <message>
   <source>Restore from a folder</source>
   <translation>Obnovit ze složky</translation>
  </message>
  <message>
   <source>The backup is up to date.</source>
   <translation>Záloha je aktuální.</translation>
  </message>
  <message>
   <source>The evening would die with this laptop. Choose a folder on a USB stick, or pair any other laptop as a further cashier.</source>
   <translation>S tímto notebookem byste přišli o celý večer. Vyberte složku na USB disku, nebo spárujte kterýkoli jiný notebook jako další pokladnu.</translation>
  </message>
  <message>
   <source>Use the stick {name}</source>
   <translation>Použít USB disk {name}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/code_sheet</name>
  <message>
   <source>A further cashier keeps a copy of the bank, and can still run a table. It is trusted with every guest's name and wallet, and can take over as the bank.</source>
   <translation>Další pokladna drží kopii banky a může přitom vést i stůl. Svěřujete jí jména a peněženky všech hostů a může banku převzít.</translation>
  </message>
  <message>
   <source>A table seats guests and plays. It gets no copy of the bank.</source>
   <translation>Stůl usazuje hosty a hraje. Kopii banky nedostane.</translation>
  </message>
  <message>
   <source>Add a laptop</source>
   <translation>Přidat notebook</translation>
  </message>
  <message>
   <source>As a further cashier</source>
   <translation>Jako další pokladnu</translation>
  </message>
  <message>
   <source>As a table</source>
   <translation>Jako stůl</translation>
  </message>
  <message>
   <source>Codes on a USB stick</source>
   <translation>Kódy na USB disk</translation>
  </message>
  <message>
   <source>It works for one laptop, for {n} minutes</source>
   <translation>Platí pro jeden notebook, {n} minut</translation>
  </message>
  <message>
   <source>Joined: {name}</source>
   <translation>Připojeno: {name}</translation>
  </message>
  <message>
   <source>Next code</source>
   <translation>Další kód</translation>
  </message>
  <message>
   <source>On the other laptop choose A table, also for a further cashier, or F12, Hall network, Join a bank. Then type this code, or turn that laptop's camera to the square.</source>
   <translation>Na druhém notebooku zvolte Herní stůl (i pro další pokladnu), případně F12, Síť v sále, Připojit k bance. Pak opište tento kód, nebo natočte jeho kameru ke QR kódu.</translation>
  </message>
  <message>
   <source>Pairing code</source>
   <translation>Párovací kód</translation>
  </message>
  <message>
   <source>The address, if the laptop does not find the bank</source>
   <translation>Adresa pro případ, že notebook banku nenajde</translation>
  </message>
  <message>
   <source>The code has expired</source>
   <translation>Platnost kódu vypršela</translation>
  </message>
  <message>
   <source>The evening has no second copy yet.</source>
   <translation>Večer zatím nemá druhou kopii.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/join_sheet</name>
  <message>
   <source>Code read</source>
   <translation>Kód načten</translation>
  </message>
  <message>
   <source>Code read from the stick</source>
   <translation>Kód načten z USB disku</translation>
  </message>
  <message>
   <source>From a file</source>
   <translation>Ze souboru</translation>
  </message>
  <message>
   <source>Join</source>
   <translation>Připojit</translation>
  </message>
  <message>
   <source>Join a bank</source>
   <translation>Připojit k bance</translation>
  </message>
  <message>
   <source>Looking for the bank…</source>
   <translation>Hledá se banka…</translation>
  </message>
  <message>
   <source>Set it aside and join</source>
   <translation>Odložit a připojit</translation>
  </message>
  <message>
   <source>Station's name (optional)</source>
   <translation>Název stanoviště (nepovinný)</translation>
  </message>
  <message>
   <source>The bank's address (if it is not found)</source>
   <translation>Adresa banky (pokud se nenajde)</translation>
  </message>
  <message>
   <source>The code is here. Check the rest, and press Enter.</source>
   <translation>Kód je načtený. Zkontrolujte zbytek a stiskněte Enter.</translation>
  </message>
  <message>
   <source>This laptop holds another evening than the bank. It will be kept among the earlier evenings, and none of its credits go to the bank.</source>
   <translation>V tomto notebooku je jiný večer než v bance. Zůstane mezi dřívějšími večery a žádné jeho kredity se do banky nepřenesou.</translation>
  </message>
  <message>
   <source>This table's games (with none chosen, a table has all)</source>
   <translation>Hry u tohoto stolu (když nevyberete žádnou, má stůl všechny)</translation>
  </message>
  <message>
   <source>Turn the camera to the QR code on the cashier's screen.</source>
   <translation>Natočte kameru ke QR kódu na obrazovce pokladny.</translation>
  </message>
  <message>
   <source>Type the code from the cashier's screen, show it to the camera, or plug in the stick.</source>
   <translation>Opište kód z obrazovky pokladny, ukažte ho kameře, nebo připojte USB disk.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/laptop_picture</name>
  <message>
   <source>Bank</source>
   <comment>station</comment>
   <translation>Banka</translation>
  </message>
  <message>
   <source>Demo</source>
   <translation>Ukázka</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/link</name>
  <message>
   <source>After the cashier has disconnected this laptop, or for another evening's bank.</source>
   <translation>Když pokladna tento notebook odpojila, nebo pro banku jiného večera.</translation>
  </message>
  <message>
   <source>By USB stick</source>
   <translation>Přes USB disk</translation>
  </message>
  <message>
   <source>Connection</source>
   <translation>Spojení</translation>
  </message>
  <message>
   <source>Credits on their way home</source>
   <translation>Kredity na cestě do peněženek</translation>
  </message>
  <message>
   <source>Everything played here goes straight to the bank.</source>
   <translation>Vše, co se tu odehraje, jde rovnou do banky.</translation>
  </message>
  <message>
   <source>Follow the bank</source>
   <translation>Když se banka přesune</translation>
  </message>
  <message>
   <source>If the bank has moved and is not found, type its new address.</source>
   <translation>Pokud se banka přesunula a nedaří se ji najít, napište její novou adresu.</translation>
  </message>
  <message>
   <source>If the bank's laptop has died, this one can be the bank. It keeps a copy.</source>
   <translation>Pokud notebook banky vypověděl službu, může být bankou tento. Má její kopii.</translation>
  </message>
  <message>
   <source>If the network never comes back, let the guests leave, and take this laptop's journal to the cashier on a USB stick.</source>
   <translation>Pokud se síť už neobnoví, nechte hosty odejít od stolu a odneste deník tohoto notebooku na USB disku do pokladny.</translation>
  </message>
  <message>
   <source>Nothing played here is sent to it. If it is tonight's bank, pair again.</source>
   <translation>Nic z toho, co se tu hraje, se do ní neposílá. Je-li to dnešní banka, spárujte notebook znovu.</translation>
  </message>
  <message>
   <source>Pair again</source>
   <translation>Znovu spárovat</translation>
  </message>
  <message>
   <source>Pairing</source>
   <translation>Párování</translation>
  </message>
  <message>
   <source>Play goes on, and everything catches up by itself.</source>
   <translation>Hraje se dál a vše se pak odešle samo.</translation>
  </message>
  <message>
   <source>Save the journal</source>
   <translation>Uložit deník</translation>
  </message>
  <message>
   <source>Saved: {name}</source>
   <translation>Uloženo: {name}</translation>
  </message>
  <message>
   <source>Take over as the bank</source>
   <translation>Převzít banku</translation>
  </message>
  <message>
   <source>The bank is there.</source>
   <translation>Banka na této adrese odpovídá.</translation>
  </message>
  <message>
   <source>The bank's address</source>
   <translation>Adresa banky</translation>
  </message>
  <message>
   <source>The cashier has opened another evening, and takes nothing from this one.</source>
   <translation>Pokladna otevřela jiný večer a z tohoto nic nepřijímá.</translation>
  </message>
  <message>
   <source>Unsent coupons</source>
   <translation>Neodeslané kupóny</translation>
  </message>
  <message>
   <source>Unsent records</source>
   <translation>Neodeslané záznamy</translation>
  </message>
  <message>
   <source>Unsent rounds</source>
   <translation>Neodeslaná kola</translation>
  </message>
  <message>
   <source>Use this address</source>
   <translation>Použít tuto adresu</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/notices</name>
  <message>
   <source>Mark all as read</source>
   <translation>Označit vše jako přečtené</translation>
  </message>
  <message>
   <source>Notice</source>
   <translation>Hlášení</translation>
  </message>
  <message>
   <source>Notices</source>
   <translation>Hlášení</translation>
  </message>
  <message>
   <source>The bank has nothing to report.</source>
   <translation>Banka nemá co hlásit.</translation>
  </message>
  <message>
   <source>What the bank could not settle alone</source>
   <translation>Co banka sama nevyřešila</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/offered</name>
  <message>
   <source>A desk was out of reach when the play was cleared, and went on checking guests in. Book the real guests, and leave out what was only tried. Nobody gets a second pack.</source>
   <translation>Při vynulování hry byla jedna pokladna mimo dosah a dál přihlašovala hosty. Skutečné hosty zapište, a co bylo jen na zkoušku, vynechte. Druhý balíček nikdo nedostane.</translation>
  </message>
  <message>
   <source>All or none</source>
   <translation>Vše, nebo nic</translation>
  </message>
  <message>
   <source>Book or leave out</source>
   <translation>Zapsat, nebo vynechat</translation>
  </message>
  <message numerus="yes">
   <source>Book {n} check-ins</source>
   <translation>
    <numerusform>Zapsat {n} přihlášení</numerusform>
    <numerusform>Zapsat {n} přihlášení</numerusform>
    <numerusform>Zapsat {n} přihlášení</numerusform>
   </translation>
  </message>
  <message>
   <source>Check-ins from the door</source>
   <translation>Přihlášení u vstupu</translation>
  </message>
  <message>
   <source>Drop them all</source>
   <translation>Všechna zahodit</translation>
  </message>
  <message>
   <source>Later</source>
   <translation>Později</translation>
  </message>
  <message>
   <source>Look at them</source>
   <translation>Projít je</translation>
  </message>
  <message>
   <source>Not on this evening's list</source>
   <translation>Není na seznamu tohoto večera</translation>
  </message>
  <message>
   <source>only a spare badge</source>
   <translation>jen náhradní visačka</translation>
  </message>
  <message>
   <source>{n} as chips</source>
   <translation>{n} v žetonech</translation>
  </message>
  <message>
   <source>– leave out</source>
   <translation>– vynechat</translation>
  </message>
  <message>
   <source>✓ book</source>
   <translation>✓ zapsat</translation>
  </message>
  <message>
   <source>✓ book; has a pack here already</source>
   <translation>✓ zapsat; balíček už tu má</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/page</name>
  <message>
   <source>A dead bank: a further cashier takes over, under Connection. Or restore the backup folder on a spare laptop. The tables find the new bank, and carry on.</source>
   <translation>Výpadek banky: převezme ji další pokladna, v části Spojení. Nebo na náhradním notebooku obnovte složku záloh. Stoly novou banku najdou a hrají dál.</translation>
  </message>
  <message>
   <source>A dead table: the cashier recovers its seats at their last known credits. If it comes back, nothing is booked twice, and a notice shows the difference.</source>
   <translation>Selhal stůl: pokladna vrátí jeho hostům poslední známé kredity. Když se stůl znovu ozve, nic se nezaúčtuje dvakrát a rozdíl ukáže hlášení.</translation>
  </message>
  <message>
   <source>Hall network</source>
   <translation>Síť v sále</translation>
  </message>
  <message>
   <source>One laptop holds the bank and shares it. Every other laptop joins it with a pairing code, as a table or as a further cashier.</source>
   <translation>Jeden notebook vede banku a sdílí ji. Ostatní se k němu připojí párovacím kódem, jako stůl nebo jako další pokladna.</translation>
  </message>
  <message>
   <source>Roles</source>
   <translation>Role</translation>
  </message>
  <message>
   <source>Seated guests play on, and new ones buy in with chips. Offer chips to a guest who leaves: credits sent home arrive only when the network is back. Everything then catches up by itself.</source>
   <translation>Hosté u stolu hrají dál a noví vstoupí do hry se žetony. Odcházejícím nabídněte žetony: kredity poslané do peněženky dorazí, až se síť obnoví. Pak se vše odešle samo.</translation>
  </message>
  <message>
   <source>The parts of this page</source>
   <translation>Části této stránky</translation>
  </message>
  <message>
   <source>Two banks</source>
   <translation>Dvě banky</translation>
  </message>
  <message>
   <source>When a laptop dies</source>
   <translation>Když selže notebook</translation>
  </message>
  <message>
   <source>When the network is down</source>
   <translation>Když vypadne síť</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/replaced</name>
  <message>
   <source>Another laptop is the bank now: it took over, or was restored from a backup. This one takes no more orders, so hand out no chips here.</source>
   <translation>Bankou je teď jiný notebook: převzal ji, nebo ji obnovil ze zálohy. Tato banka už nic nezapíše, proto tady nevydávejte žetony.</translation>
  </message>
  <message>
   <source>If the other bank has died since, plug its stick in here, and restore from it.</source>
   <translation>Pokud druhá banka mezitím vypadla, připojte sem její USB disk a obnovte ji z něj.</translation>
  </message>
  <message>
   <source>Join as a cashier</source>
   <translation>Připojit jako pokladnu</translation>
  </message>
  <message>
   <source>Make this the bank</source>
   <translation>Bankou bude tato</translation>
  </message>
  <message>
   <source>The other bank has everything that was booked here.</source>
   <translation>Druhá banka má všechno, co se zapsalo tady.</translation>
  </message>
  <message>
   <source>The other bank lacks these. Once you join, they are among its notices.</source>
   <translation>Toto druhé bance chybí. Po připojení to najdete v jejích hlášeních.</translation>
  </message>
  <message>
   <source>The other bank stops, and the tables come here with their rounds. What its cashiers booked will be missing. If it has died, restore its stick instead, or let a further cashier take over.</source>
   <translation>Druhá banka se zastaví a stoly přejdou sem i se svými koly. Co zapsaly její pokladny, bude chybět. Pokud vypadla, obnovte raději její USB disk, nebo ať banku převezme další pokladna.</translation>
  </message>
  <message>
   <source>The other bank, when last heard</source>
   <translation>Druhá banka při posledním spojení</translation>
  </message>
  <message>
   <source>This bank has been replaced</source>
   <translation>Tato banka byla nahrazena</translation>
  </message>
  <message>
   <source>Which is the bank?</source>
   <translation>Která banka platí?</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/restoring</name>
  <message>
   <source>One file lacks what was booked after it. Its folder has that too.</source>
   <translation>V jednom souboru chybí, co se zapsalo po něm. Celá složka má i to.</translation>
  </message>
  <message>
   <source>Only restore</source>
   <translation>Jen obnovit</translation>
  </message>
  <message>
   <source>Restore and share</source>
   <translation>Obnovit a sdílet</translation>
  </message>
  <message>
   <source>Several banks have written to this folder, and none of them has all that was booked. Pick the one to go on with. What only the others booked is then listed under Notices.</source>
   <translation>Do této složky zapisovalo víc bank a žádná nemá všechny zápisy. Vyberte, se kterou chcete pokračovat. Co zapsaly jen ty ostatní, najdete potom v Hlášeních.</translation>
  </message>
  <message>
   <source>This laptop's present evening is kept among the earlier ones. If the old bank still runs somewhere, switch it off first. For a trial, cancel and choose Check the stick.</source>
   <translation>Současný večer tohoto notebooku zůstane mezi dřívějšími. Pokud původní banka ještě někde běží, nejdřív ji vypněte. Chcete-li obnovu jen zkusit, vraťte se a zvolte Vyzkoušet USB disk.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/restoring branch_unreadable</name>
  <message>
   <source>No backup of this bank can be read.</source>
   <translation>Žádnou zálohu této banky nelze přečíst.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/restoring pick_a_bank</name>
  <message>
   <source>Pick a bank first, with the arrows or a click.</source>
   <translation>Nejdřív vyberte banku, šipkami nebo kliknutím.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/roles</name>
  <message>
   <source>A table, or a further cashier</source>
   <translation>Stůl nebo další pokladna</translation>
  </message>
  <message>
   <source>Share the bank</source>
   <translation>Sdílet banku</translation>
  </message>
  <message>
   <source>The bank stays here, and the tables join it over the Wi-Fi.</source>
   <translation>Banka zůstane zde a stoly se k ní připojí přes Wi-Fi.</translation>
  </message>
  <message>
   <source>The cashier's laptop</source>
   <translation>Notebook pokladny</translation>
  </message>
  <message>
   <source>This laptop runs alone. For an evening with more laptops, choose its role.</source>
   <translation>Tento notebook běží samostatně. Pro večer s více notebooky zvolte jeho roli.</translation>
  </message>
  <message>
   <source>You need a pairing code from the cashier's screen.</source>
   <translation>Potřebujete párovací kód z obrazovky pokladny.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/station_actions</name>
  <message>
   <source>Disconnect</source>
   <translation>Odpojit</translation>
  </message>
  <message>
   <source>Guests can take their credits again. Some wallets may still hold credits that sit at a silent table; the house books any difference.</source>
   <translation>Hosté si budou moci znovu brát kredity. V některých peněženkách mohou být kredity, které leží u stolu bez spojení; případný rozdíl jde na účet kasina.</translation>
  </message>
  <message>
   <source>Its guests get their last known credits back in their wallets: {credits} in all. Do this only if nobody plays at that laptop any more. If it comes back, each guest gets or owes the difference.</source>
   <translation>Hostům se do peněženek vrátí jejich poslední známé kredity: celkem {credits}. Udělejte to, jen pokud se u toho notebooku už nehraje. Když se znovu ozve, rozdíl se každému hostovi doplatí, nebo strhne.</translation>
  </message>
  <message>
   <source>Port</source>
   <translation>Port</translation>
  </message>
  <message>
   <source>Read a journal</source>
   <translation>Načíst deník</translation>
  </message>
  <message>
   <source>Recover seats</source>
   <translation>Vrátit kredity</translation>
  </message>
  <message>
   <source>Returned to wallets: {credits}.</source>
   <translation>Vráceno do peněženek: {credits}.</translation>
  </message>
  <message>
   <source>Station's name</source>
   <translation>Název stanoviště</translation>
  </message>
  <message>
   <source>Stop sharing</source>
   <translation>Ukončit sdílení</translation>
  </message>
  <message>
   <source>Stop waiting</source>
   <translation>Přestat čekat</translation>
  </message>
  <message>
   <source>The bank will refuse this laptop until it is paired again. Its guests' credits stay at its seats until then, or until you recover them.</source>
   <translation>Banka bude tento notebook odmítat, dokud ho znovu nespárujete. Kredity jeho hostů do té doby zůstanou u stolu, pokud je hostům nevrátíte.</translation>
  </message>
  <message>
   <source>The tables will play on offline, and catch up when the bank is shared again.</source>
   <translation>Stoly budou hrát dál bez spojení a vše doženou, až banku znovu nasdílíte.</translation>
  </message>
  <message numerus="yes">
   <source>{n} new records</source>
   <translation>
    <numerusform>{n} nový záznam</numerusform>
    <numerusform>{n} nové záznamy</numerusform>
    <numerusform>{n} nových záznamů</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/stations</name>
  <message>
   <source>Last contact</source>
   <translation>Poslední spojení</translation>
  </message>
  <message>
   <source>Nobody sits here.</source>
   <translation>Nikdo tu nesedí.</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>Role</translation>
  </message>
  <message>
   <source>The bank is at {address}</source>
   <translation>Banka je na adrese {address}</translation>
  </message>
  <message>
   <source>The bank is not shared</source>
   <translation>Banka není sdílená</translation>
  </message>
  <message>
   <source>The bank was restored. Nobody can take credits until every station has caught up.</source>
   <translation>Banka byla obnovena ze zálohy. Kredity nelze vydávat, dokud se neozvou všechna stanoviště.</translation>
  </message>
  <message>
   <source>This laptop is on no network</source>
   <translation>Tento notebook není v žádné síti</translation>
  </message>
  <message>
   <source>Unsent</source>
   <translation>Neodesláno</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/stick</name>
  <message>
   <source>Choose the stick</source>
   <translation>Vybrat USB disk</translation>
  </message>
  <message>
   <source>How many cashiers</source>
   <translation>Kolik pokladen</translation>
  </message>
  <message>
   <source>How many tables</source>
   <translation>Kolik stolů</translation>
  </message>
  <message>
   <source>Plug the stick into each laptop in turn, and choose Join a bank there: it finds its code by itself. Each code works once, for {n} minutes.</source>
   <translation>USB disk postupně připojte ke každému notebooku a zvolte na něm Připojit k bance: kód si najde sám. Každý kód platí jednou, a to {n} minut.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/taking_over</name>
  <message>
   <source>All is redone</source>
   <translation>Vše je doplněno</translation>
  </message>
  <message>
   <source>Look at the bank's laptop first. If only the Wi-Fi is down, wait for it instead.</source>
   <translation>Nejdřív se podívejte na notebook banky. Pokud jen vypadla Wi-Fi, raději počkejte.</translation>
  </message>
  <message>
   <source>Take over</source>
   <translation>Převzít</translation>
  </message>
  <message>
   <source>The bank is still answering. If you take over, it stops.</source>
   <translation>Banka stále odpovídá. Když ji převezmete, zastaví se.</translation>
  </message>
  <message>
   <source>This laptop becomes the bank, from its own copy. The tables find it and carry on. Guests who sat at the old bank's laptop get their credits back.</source>
   <translation>Tento notebook se stane bankou, a to z vlastní kopie. Stoly ho najdou a hrají dál. Hosté, kteří seděli u notebooku staré banky, dostanou své kredity zpět.</translation>
  </message>
  <message>
   <source>What may be missing</source>
   <translation>Co může chybět</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/network/wording</name>
  <message>
   <source>Catching up</source>
   <translation>Dohání</translation>
  </message>
  <message>
   <source>Connecting</source>
   <translation>Spojuje se</translation>
  </message>
  <message>
   <source>Disconnected</source>
   <translation>Odpojeno</translation>
  </message>
  <message>
   <source>Failed</source>
   <comment>copy</comment>
   <translation>Selhala</translation>
  </message>
  <message>
   <source>Offline</source>
   <translation>Bez spojení</translation>
  </message>
  <message>
   <source>On this laptop's own disk</source>
   <translation>Na disku tohoto notebooku</translation>
  </message>
  <message>
   <source>Other evening</source>
   <translation>Jiný večer</translation>
  </message>
  <message>
   <source>Out of reach</source>
   <translation>Mimo dosah</translation>
  </message>
  <message>
   <source>Refused</source>
   <comment>link</comment>
   <translation>Odmítnuto</translation>
  </message>
  <message>
   <source>Seats recovered</source>
   <translation>Kredity vráceny</translation>
  </message>
  <message>
   <source>The evening has a second copy</source>
   <translation>Večer má druhou kopii</translation>
  </message>
  <message>
   <source>The evening has no second copy</source>
   <translation>Večer nemá druhou kopii</translation>
  </message>
  <message>
   <source>The second copy is falling behind</source>
   <translation>Druhá kopie nestíhá</translation>
  </message>
  <message>
   <source>Up to date</source>
   <translation>Aktuální</translation>
  </message>
  <message>
   <source>just now</source>
   <translation>právě teď</translation>
  </message>
  <message>
   <source>never</source>
   <translation>nikdy</translation>
  </message>
  <message numerus="yes">
   <source>{n} check-ins made without the bank are not in this evening yet.</source>
   <translation>
    <numerusform>V tomto večeru zatím chybí {n} přihlášení provedené bez banky.</numerusform>
    <numerusform>V tomto večeru zatím chybějí {n} přihlášení provedená bez banky.</numerusform>
    <numerusform>V tomto večeru zatím chybí {n} přihlášení provedených bez banky.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} coupons wait</source>
   <translation>
    <numerusform>čeká {n} kupón</numerusform>
    <numerusform>čekají {n} kupóny</numerusform>
    <numerusform>čeká {n} kupónů</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} credits wait</source>
   <translation>
    <numerusform>čeká {n} kredit</numerusform>
    <numerusform>čekají {n} kredity</numerusform>
    <numerusform>čeká {n} kreditů</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} h ago</source>
   <translation>před {n} h</translation>
  </message>
  <message>
   <source>{n} min ago</source>
   <translation>před {n} min</translation>
  </message>
  <message numerus="yes">
   <source>{n} records wait</source>
   <translation>
    <numerusform>čeká {n} záznam</numerusform>
    <numerusform>čekají {n} záznamy</numerusform>
    <numerusform>čeká {n} záznamů</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{n} rounds wait</source>
   <translation>
    <numerusform>čeká {n} kolo</numerusform>
    <numerusform>čekají {n} kola</numerusform>
    <numerusform>čeká {n} kol</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} s ago</source>
   <translation>před {n} s</translation>
  </message>
  <message>
   <source>{n} s behind</source>
   <translation>Pozadu o {n} s</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/parts</name>
  <message>
   <source>Screens</source>
   <translation>Obrazovky</translation>
  </message>
  <message>
   <source>This laptop</source>
   <translation>Tento notebook</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/phones</name>
  <message>
   <source>Connect this laptop to the hall's Wi-Fi.</source>
   <translation>Připojte tento notebook k Wi-Fi v sále.</translation>
  </message>
  <message>
   <source>Every guest's phone stops working, until you turn phones on again.</source>
   <translation>Telefony všech hostů přestanou fungovat, dokud je znovu nezapnete.</translation>
  </message>
  <message>
   <source>Guests' phones</source>
   <translation>Telefony hostů</translation>
  </message>
  <message>
   <source>Phones are off</source>
   <translation>Telefony jsou vypnuté</translation>
  </message>
  <message>
   <source>Phones are on at every table.</source>
   <translation>Telefony jsou zapnuté u všech stolů.</translation>
  </message>
  <message>
   <source>Print the card</source>
   <translation>Vytisknout ceduli</translation>
  </message>
  <message>
   <source>The bank serves no home page. Start it with --phones.</source>
   <translation>Banka neposkytuje stránku pro hosty. Spusťte ji s volbou --phones.</translation>
  </message>
  <message>
   <source>The card shows this Wi-Fi now.</source>
   <translation>Na ceduli je teď tato Wi-Fi.</translation>
  </message>
  <message>
   <source>The cashier turns phones on.</source>
   <translation>Telefony se zapínají u pokladny.</translation>
  </message>
  <message>
   <source>The guests' Wi-Fi</source>
   <translation>Wi-Fi pro hosty</translation>
  </message>
  <message>
   <source>Turn phones off</source>
   <translation>Vypnout telefony</translation>
  </message>
  <message>
   <source>Turn phones on</source>
   <translation>Zapnout telefony</translation>
  </message>
  <message>
   <source>Wi-Fi name</source>
   <translation>Název Wi-Fi</translation>
  </message>
  <message>
   <source>Wi-Fi password</source>
   <translation>Heslo k Wi-Fi</translation>
  </message>
  <message>
   <source>With one code for the night, a guest sees their credits, sits down and plays on their own phone. A guest without one loses nothing. The pages are not encrypted: someone skilled on this Wi-Fi could see a guest's cards, or play with their credits.</source>
   <translation>S jedním kódem na celý večer host na svém telefonu vidí kredity, sedá si ke stolům a hraje. Kdo telefon nemá, o nic nepřijde. Stránky nejsou šifrované: někdo zdatný by na této Wi-Fi mohl vidět karty hosta nebo hrát s jeho kredity.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/awaited</name>
  <message>
   <source>Bring your chips to the cashier</source>
   <translation>Přineste žetony k pokladně</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/contests</name>
  <message>
   <source>Crews aboard</source>
   <translation>Posádky na palubě</translation>
  </message>
  <message>
   <source>Shared by {n} guests</source>
   <translation>Sdílí ho více hostů ({n})</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/finale/prize</name>
  <message>
   <source>It passes to the next in line</source>
   <translation>Cena přechází na dalšího v pořadí</translation>
  </message>
  <message>
   <source>Opening bid</source>
   <translation>Vyvolávací částka</translation>
  </message>
  <message>
   <source>Still to be had: {n}</source>
   <translation>Zbývá ještě {n}×</translation>
  </message>
  <message>
   <source>Who will win?</source>
   <translation>Kdo vyhraje?</translation>
  </message>
  <message numerus="yes">
   <source>Won with {n} tickets</source>
   <translation>
    <numerusform>Výherce měl {n} lístek</numerusform>
    <numerusform>Výherce měl {n} lístky</numerusform>
    <numerusform>Výherce měl {n} lístků</numerusform>
   </translation>
  </message>
  <message>
   <source>{n} will be drawn</source>
   <translation>Losujeme {n}×</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/finale/scene</name>
  <message>
   <source>Credits paid out</source>
   <translation>Vyplacené kredity</translation>
  </message>
  <message>
   <source>Thank you!</source>
   <translation>Děkujeme!</translation>
  </message>
  <message>
   <source>The best crews</source>
   <translation>Nejlepší posádky</translation>
  </message>
  <message>
   <source>The winners of the evening</source>
   <translation>Vítězové večera</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/leaderboard</name>
  <message>
   <source>Big wins</source>
   <translation>Velké výhry</translation>
  </message>
  <message>
   <source>Closing in {time}</source>
   <translation>Konec za {time}</translation>
  </message>
  <message>
   <source>Frozen until the finale</source>
   <translation>Zmrazeno do finále</translation>
  </message>
  <message>
   <source>Only chips handed in count</source>
   <translation>Jen odevzdané žetony</translation>
  </message>
  <message>
   <source>Play is over</source>
   <translation>Dohráno</translation>
  </message>
  <message>
   <source>The race</source>
   <translation>Závod</translation>
  </message>
  <message>
   <source>Waiting for the bank</source>
   <translation>Čeká se na banku</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/opener</name>
  <message>
   <source>Double-click its window to fill the screen. Esc then closes it.</source>
   <translation>Dvojklikem roztáhnete okno na celou obrazovku. Esc ho pak zavře.</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>Skrýt</translation>
  </message>
  <message>
   <source>In a window</source>
   <translation>V okně</translation>
  </message>
  <message>
   <source>Its monitor is unplugged. It comes back with the monitor.</source>
   <translation>Monitor je odpojen. Po připojení se obraz vrátí.</translation>
  </message>
  <message>
   <source>Monitor</source>
   <translation>Monitor</translation>
  </message>
  <message>
   <source>Monitor {n}</source>
   <translation>Monitor {n}</translation>
  </message>
  <message>
   <source>Over this whole screen</source>
   <translation>Přes tuto obrazovku</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Zobrazit</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/page</name>
  <message>
   <source>Show or hide the table display</source>
   <translation>Zobrazit nebo skrýt obrazovku stolu</translation>
  </message>
  <message>
   <source>Table display</source>
   <translation>Obrazovka stolu</translation>
  </message>
  <message>
   <source>The game that the croupier has open</source>
   <translation>Hra, kterou má krupiér otevřenou</translation>
  </message>
  <message>
   <source>The hall leaderboard is under Office › Show</source>
   <translation>Žebříček pro sál: Kancelář › Projekce</translation>
  </message>
  <message>
   <source>The same felt for the guests: large, with no controls, and never a hidden card.</source>
   <translation>Stejný stůl pro hosty: velký, bez ovládání a vždy bez skrytých karet.</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/preview</name>
  <message>
   <source>Not shown</source>
   <translation>Nezobrazuje se</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/table_column</name>
  <message>
   <source>At the table</source>
   <translation>U stolu</translation>
  </message>
  <message>
   <source>Chance to win</source>
   <translation>Šance na výhru</translation>
  </message>
  <message>
   <source>page {n}/{count}</source>
   <translation>strana {n}/{count}</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/table_display</name>
  <message>
   <source>Result, less the stake</source>
   <translation>Čisté výhry a prohry</translation>
  </message>
  <message>
   <source>The round before</source>
   <translation>Minulé kolo</translation>
  </message>
  <message>
   <source>{name}: scan this with your phone</source>
   <translation>{name}: naskenujte kód telefonem</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/turns</name>
  <message>
   <source>Guests on Risa</source>
   <translation>Hosté na Rise</translation>
  </message>
  <message>
   <source>Welcome!</source>
   <translation>Vítejte!</translation>
  </message>
 </context>
 <context>
  <name>ui/pages/station/screens/wins</name>
  <message>
   <source>Big win</source>
   <translation>Velká výhra</translation>
  </message>
  <message>
   <source>Who will be the first?</source>
   <translation>Kdo bude první?</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/card</name>
  <message>
   <source>clubs</source>
   <translation>kříže</translation>
  </message>
  <message>
   <source>diamonds</source>
   <translation>káry</translation>
  </message>
  <message>
   <source>hearts</source>
   <translation>srdce</translation>
  </message>
  <message>
   <source>spades</source>
   <translation>piky</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/card_entry</name>
  <message>
   <source>A card's rank; 0 or T is the ten</source>
   <translation>Hodnota karty; 0 nebo T je desítka</translation>
  </message>
  <message>
   <source>Enter a card</source>
   <translation>Zadat kartu</translation>
  </message>
  <message>
   <source>Then its suit: spades, hearts, diamonds, clubs</source>
   <translation>Potom barva: piky, srdce, káry, kříže</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/chip_counter</name>
  <message>
   <source>One chip of {value} less</source>
   <translation>O žeton {value} méně</translation>
  </message>
  <message>
   <source>One chip of {value} more</source>
   <translation>O žeton {value} více</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>Celkem</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/join_card</name>
  <message>
   <source>If the phone asks, allow “Nearby devices”.</source>
   <translation>Pokud se telefon zeptá, povolte „Zařízení v okolí“.</translation>
  </message>
  <message>
   <source>If the phone says that it has no internet, tell it to stay connected.</source>
   <translation>Hlásí-li telefon, že je bez internetu, zvolte zůstat připojen.</translation>
  </message>
  <message>
   <source>Join our Wi-Fi</source>
   <translation>Připojte se k Wi-Fi</translation>
  </message>
  <message>
   <source>Open your wallet</source>
   <translation>Otevřete peněženku</translation>
  </message>
  <message>
   <source>Or the phone will leave a Wi-Fi that has no internet.</source>
   <translation>Jinak se telefon od Wi-Fi bez internetu odpojí.</translation>
  </message>
  <message>
   <source>Scan this, and type the code from the strip of your badge.</source>
   <translation>Naskenujte tento kód a opište kód z útržku visačky.</translation>
  </message>
  <message>
   <source>Turn mobile data off</source>
   <translation>Vypněte mobilní data</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/keypad</name>
  <message>
   <source>Clear</source>
   <translation>Vymazat</translation>
  </message>
  <message>
   <source>Erase</source>
   <comment>a digit</comment>
   <translation>Zpět</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/keys</name>
  <message>
   <source>If F1 to F12 change the volume or the brightness, hold Fn with them.</source>
   <translation>Pokud klávesy F1 až F12 mění hlasitost nebo jas, podržte k nim Fn.</translation>
  </message>
  <message>
   <source>Space</source>
   <comment>key</comment>
   <translation>Mezera</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/peek</name>
  <message>
   <source>Hold to look</source>
   <translation>Podržte a nahlédněte</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/printout printer_failed</name>
  <message>
   <source>The printer does not answer. Save a PDF instead.</source>
   <translation>Tiskárna neodpovídá. Uložte místo toho PDF.</translation>
  </message>
 </context>
 <context>
  <name>ui/parts/seat_list</name>
  <message>
   <source>Scan a badge to seat a guest.</source>
   <translation>Hosta usadíte načtením visačky.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/alerts</name>
  <message>
   <source>Click the status light to see what to redo.</source>
   <translation>Co zadat znovu, uvidíte po kliknutí na kontrolku.</translation>
  </message>
  <message>
   <source>Click the status light.</source>
   <translation>Klikněte na kontrolku.</translation>
  </message>
  <message>
   <source>Play is over. Count this station's chips.</source>
   <translation>Dohráno. Spočítejte žetony na stanovišti.</translation>
  </message>
  <message>
   <source>Play is over. Guests hand in their chips.</source>
   <translation>Dohráno. Hosté odevzdávají žetony.</translation>
  </message>
  <message>
   <source>The USB stick {name} is plugged in. Press {key} to keep a second copy on it.</source>
   <translation>Je připojen USB disk {name}. Stiskněte {key} a bude se na něj ukládat druhá kopie.</translation>
  </message>
  <message>
   <source>The bank holds another evening, so nothing is sent. Click the status light.</source>
   <translation>Banka vede jiný večer, takže se nic neodesílá. Klikněte na kontrolku.</translation>
  </message>
  <message>
   <source>The bank is gone. If its laptop has died, click the status light to take over.</source>
   <translation>Banka se neozývá. Pokud její notebook nejede, klikněte na kontrolku a převezměte ji.</translation>
  </message>
  <message>
   <source>The evening is closing: play the last round.</source>
   <translation>Večer končí: odehrajte poslední kolo.</translation>
  </message>
  <message>
   <source>The guests' names are erased from this laptop. It can go back.</source>
   <translation>Jména hostů jsou z tohoto notebooku vymazána. Můžete ho vrátit.</translation>
  </message>
  <message>
   <source>There is another bank. Hand out no chips, and click the status light.</source>
   <translation>Existuje ještě jiná banka. Nevydávejte žetony a klikněte na kontrolku.</translation>
  </message>
  <message>
   <source>This bank has been replaced. Hand out no chips, and click the status light.</source>
   <translation>Tato banka byla nahrazena. Nevydávejte žetony a klikněte na kontrolku.</translation>
  </message>
  <message>
   <source>This is a copy of another laptop. Click the status light, and pair it anew.</source>
   <translation>Toto je kopie jiného notebooku. Klikněte na kontrolku a spárujte ho znovu.</translation>
  </message>
  <message>
   <source>This laptop's settings were lost, so backups go only to its own disk. Check them with F12.</source>
   <translation>Nastavení tohoto notebooku se ztratilo, zálohy se proto ukládají jen na jeho disk. Zkontrolujte je klávesou F12.</translation>
  </message>
  <message>
   <source>This laptop's settings were lost, so the bank is not shared, and backups go only to its own disk. Check them with F12.</source>
   <translation>Nastavení tohoto notebooku se ztratilo, banka proto není sdílená a zálohy jdou jen na jeho disk. Zkontrolujte je klávesou F12.</translation>
  </message>
  <message>
   <source>This laptop's settings were lost. Check them with F12.</source>
   <translation>Nastavení tohoto notebooku se ztratilo. Zkontrolujte je klávesou F12.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/console</name>
  <message>
   <source>Camera on or off</source>
   <translation>Zapnout nebo vypnout kameru</translation>
  </message>
  <message>
   <source>Cashier, standings, office</source>
   <translation>Pokladna, žebříček, kancelář</translation>
  </message>
  <message>
   <source>Go to a game</source>
   <translation>Přejít na hru</translation>
  </message>
  <message>
   <source>Hand back</source>
   <translation>Vrátit hostům</translation>
  </message>
  <message>
   <source>Rules and keys</source>
   <translation>Pravidla a klávesy</translation>
  </message>
  <message>
   <source>Self-service is paused. {key} hands the table back.</source>
   <translation>Samoobsluha je pozastavena. Stůl vrátíte hostům klávesou {key}.</translation>
  </message>
  <message>
   <source>Sound on or off</source>
   <translation>Zapnout nebo vypnout zvuk</translation>
  </message>
  <message>
   <source>The next tab</source>
   <translation>Další záložka</translation>
  </message>
  <message>
   <source>This station's settings</source>
   <translation>Nastavení stanoviště</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/first_start</name>
  <message>
   <source>A sample evening with guests at every game. Nothing is kept.</source>
   <translation>Ukázkový večer s hosty u každé hry. Nic se neukládá.</translation>
  </message>
  <message>
   <source>A table</source>
   <translation>Herní stůl</translation>
  </message>
  <message>
   <source>Everything on one</source>
   <translation>Všechno na jednom</translation>
  </message>
  <message>
   <source>It joins the cashier's laptop with a code. A further cashier does the same.</source>
   <translation>Připojí se kódem k notebooku pokladny. Stejně se přidá i další pokladna.</translation>
  </message>
  <message>
   <source>It keeps the guests and their credits, and the tables join it over the Wi-Fi.</source>
   <translation>Vede hosty a jejich kredity. Stoly se k němu připojí přes Wi-Fi.</translation>
  </message>
  <message>
   <source>Look at the demo</source>
   <translation>Ukázka</translation>
  </message>
  <message>
   <source>Office (F11) lists what is left to prepare for the night.</source>
   <translation>Co ještě zbývá na večer připravit, ukáže Kancelář (F11).</translation>
  </message>
  <message>
   <source>The bank's laptop has died</source>
   <translation>Notebook banky vypadl</translation>
  </message>
  <message>
   <source>The cashier and all the games, on this one laptop. More can join it later.</source>
   <translation>Pokladna i všechny hry na jediném notebooku. Další můžete připojit později.</translation>
  </message>
  <message>
   <source>The hall's cashier</source>
   <translation>Pokladna sálu</translation>
  </message>
  <message>
   <source>What is this laptop?</source>
   <translation>K čemu bude tento notebook?</translation>
  </message>
  <message>
   <source>You can change it later, under Office.</source>
   <translation>Později to můžete změnit na záložce Kancelář.</translation>
  </message>
  <message>
   <source>You can change it later, under Station.</source>
   <translation>Později to můžete změnit na záložce Stanoviště.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/guests_console</name>
  <message>
   <source>For staff, with the PIN</source>
   <translation>Pro obsluhu, s PINem</translation>
  </message>
  <message>
   <source>Staff</source>
   <translation>Obsluha</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/libraries libraries_missing</name>
  <message>
   <source>The window needs system libraries. On Debian or Ubuntu, run: {command}</source>
   <translation>Okno potřebuje systémové knihovny. V Debianu nebo Ubuntu spusťte: {command}</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/libraries no_display</name>
  <message>
   <source>There is no screen to open the window on: DISPLAY is not set.</source>
   <translation>Okno není kde otevřít: proměnná DISPLAY není nastavena.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/order_news</name>
  <message>
   <source>Understood</source>
   <translation>Rozumím</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/order_wording</name>
  <message>
   <source>Booked: {what}.</source>
   <translation>Zaúčtováno: {what}.</translation>
  </message>
  <message>
   <source>Enter it again.</source>
   <translation>Zadejte to znovu.</translation>
  </message>
  <message>
   <source>Find the guest, and enter their name again.</source>
   <translation>Najděte hosta a zadejte jeho jméno znovu.</translation>
  </message>
  <message>
   <source>Give the chips back.</source>
   <translation>Žetony hostovi vraťte.</translation>
  </message>
  <message>
   <source>Hand the chips over now.</source>
   <translation>Teď hostovi vydejte žetony.</translation>
  </message>
  <message>
   <source>Not booked: {what}. {why}</source>
   <translation>Nezaúčtováno: {what}. {why}</translation>
  </message>
  <message>
   <source>The badge is {code}.</source>
   <translation>Kód visačky je {code}.</translation>
  </message>
  <message>
   <source>Waiting for the bank: {what}. Do not enter it again.</source>
   <translation>Čeká se na banku: {what}. Nezadávejte to znovu.</translation>
  </message>
  <message>
   <source>a check-in</source>
   <translation>přihlášení u vstupu</translation>
  </message>
  <message>
   <source>a correction of {n}</source>
   <translation>oprava o {n}</translation>
  </message>
  <message>
   <source>a new badge</source>
   <translation>nová visačka</translation>
  </message>
  <message>
   <source>a prize for {n}</source>
   <translation>prodej ceny za {n}</translation>
  </message>
  <message>
   <source>a starter pack</source>
   <translation>startovací balíček</translation>
  </message>
  <message>
   <source>changing a stake of round {round}</source>
   <translation>změna sázky v kole {round}</translation>
  </message>
  <message>
   <source>merging two guests</source>
   <translation>sloučení dvou hostů</translation>
  </message>
  <message>
   <source>removing a guest</source>
   <translation>odebrání hosta</translation>
  </message>
  <message>
   <source>taking a booking back</source>
   <translation>vrácení zápisu</translation>
  </message>
  <message>
   <source>the change that you made</source>
   <translation>vaše poslední změna</translation>
  </message>
  <message>
   <source>the check-ins from the door</source>
   <translation>přihlášení hostů u vstupu</translation>
  </message>
  <message>
   <source>the name {name} for the badge {code}</source>
   <translation>jméno {name} k visačce {code}</translation>
  </message>
  <message>
   <source>the new guest {name}</source>
   <translation>nový host {name}</translation>
  </message>
  <message>
   <source>voiding round {round}</source>
   <translation>storno kola {round}</translation>
  </message>
  <message>
   <source>{n} in chips drawn</source>
   <translation>výdej žetonů za {n}</translation>
  </message>
  <message>
   <source>{n} in chips handed in</source>
   <translation>příjem žetonů za {n}</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/problem</name>
  <message>
   <source>Set aside and start clean</source>
   <translation>Odložit a začít načisto</translation>
  </message>
  <message>
   <source>Something went wrong in the program. All that was booked is safe, and you can go on. The details are in {path}.</source>
   <translation>V programu nastala chyba. Vše zaúčtované je v bezpečí a můžete pokračovat. Podrobnosti jsou v souboru {path}.</translation>
  </message>
  <message>
   <source>The evening cannot be opened</source>
   <translation>Večer nelze otevřít</translation>
  </message>
  <message>
   <source>Try again</source>
   <translation>Zkusit znovu</translation>
  </message>
  <message>
   <source>You can set it aside among the earlier evenings, unchanged, and start clean. A backup is then restored under Station, Hall network.</source>
   <translation>Můžete ho beze změny odložit mezi dřívější večery a začít načisto. Zálohu pak obnovíte na záložce Stanoviště, v části Síť v sále.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/program</name>
  <message>
   <source>Playing a sample evening…</source>
   <translation>Hraje se ukázkový večer…</translation>
  </message>
  <message>
   <source>The evening here has changed. The one before is kept.</source>
   <translation>Teď tu běží jiný večer. Ten předchozí zůstal uložený.</translation>
  </message>
  <message>
   <source>This is the demo. Close the window to leave it.</source>
   <translation>Toto je ukázka. Opustíte ji zavřením okna.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/sign_on</name>
  <message>
   <source>Anyone can unlock it. Sign on with a code to keep guests out.</source>
   <translation>Odemknout ho může kdokoli. Přihlaste se s kódem, a hosté se dovnitř nedostanou.</translation>
  </message>
  <message>
   <source>Code or PIN</source>
   <translation>Kód nebo PIN</translation>
  </message>
  <message>
   <source>Croupier's name</source>
   <translation>Jméno krupiéra</translation>
  </message>
  <message>
   <source>The croupier will be right back</source>
   <translation>Krupiér se hned vrátí</translation>
  </message>
  <message>
   <source>The journal notes your name with each round. A code of 4 to 12 digits lets you unlock the table without an organiser.</source>
   <translation>Vaše jméno se zapíše do deníku ke každému kolu. S kódem o 4 až 12 číslicích odemknete stůl i bez pořadatele.</translation>
  </message>
  <message>
   <source>This laptop's settings were damaged, so it has locked itself.</source>
   <translation>Tento notebook má poškozené nastavení, a proto se zamkl.</translation>
  </message>
  <message>
   <source>Type the croupier's code, or the organiser's PIN.</source>
   <translation>Zadejte kód krupiéra nebo PIN pořadatele.</translation>
  </message>
  <message>
   <source>Type the croupier's code.</source>
   <translation>Zadejte kód krupiéra.</translation>
  </message>
  <message>
   <source>Type the organiser's PIN.</source>
   <translation>Zadejte PIN pořadatele.</translation>
  </message>
  <message>
   <source>Unlock</source>
   <translation>Odemknout</translation>
  </message>
  <message>
   <source>Who runs this table?</source>
   <translation>Kdo vede tento stůl?</translation>
  </message>
  <message>
   <source>Your own code (optional)</source>
   <translation>Vlastní kód (nepovinný)</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/status_light</name>
  <message>
   <source>backup failed</source>
   <translation>záloha selhala</translation>
  </message>
  <message>
   <source>copy behind</source>
   <translation>kopie nestíhá</translation>
  </message>
  <message>
   <source>new notice</source>
   <translation>nové hlášení</translation>
  </message>
  <message>
   <source>no second copy</source>
   <translation>bez druhé kopie</translation>
  </message>
  <message>
   <source>no tables yet</source>
   <translation>zatím bez stolů</translation>
  </message>
  <message>
   <source>not shared</source>
   <translation>není sdílená</translation>
  </message>
  <message>
   <source>nothing waits</source>
   <translation>vše odesláno</translation>
  </message>
  <message>
   <source>replaced</source>
   <translation>nahrazena</translation>
  </message>
  <message>
   <source>restored</source>
   <translation>obnovena</translation>
  </message>
  <message>
   <source>second copy</source>
   <translation>druhá kopie</translation>
  </message>
  <message>
   <source>two banks</source>
   <translation>dvě banky</translation>
  </message>
  <message>
   <source>{n} of {all} online</source>
   <translation>ve spojení {n}/{all}</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/supplies</name>
  <message>
   <source>The battery is at {n}%. Plug the laptop in.</source>
   <translation>Baterie má jen {n} %. Připojte nabíječku.</translation>
  </message>
  <message>
   <source>The disk has only {n} MB free. Make some room.</source>
   <translation>Na disku zbývá jen {n} MB. Uvolněte místo.</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/tabs</name>
  <message>
   <source>Office</source>
   <translation>Kancelář</translation>
  </message>
 </context>
 <context>
  <name>ui/shell/window</name>
  <message>
   <source>Every booking now goes to the stick too. Leave it in.</source>
   <translation>Každý zápis se teď ukládá i na USB disk. Nechte ho připojený.</translation>
  </message>
  <message>
   <source>Sound is off.</source>
   <translation>Zvuk je vypnutý.</translation>
  </message>
  <message>
   <source>Sound is on.</source>
   <translation>Zvuk je zapnutý.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/amount</name>
  <message>
   <source>Set</source>
   <translation>Nastavit</translation>
  </message>
 </context>
 <context>
  <name>ui/table/bar</name>
  <message>
   <source>to act</source>
   <translation>na řadě</translation>
  </message>
 </context>
 <context>
  <name>ui/table/chip_tray</name>
  <message>
   <source>All</source>
   <translation>Vše</translation>
  </message>
 </context>
 <context>
  <name>ui/table/chips</name>
  <message>
   <source>Buy in</source>
   <translation>Přijmout žetony</translation>
  </message>
  <message>
   <source>Cash out</source>
   <translation>Vydat žetony</translation>
  </message>
  <message>
   <source>Chips: {n}</source>
   <translation>Žetony: {n}</translation>
  </message>
  <message>
   <source>Count the chips, or type their total.</source>
   <translation>Spočítejte žetony, nebo napište jejich součet.</translation>
  </message>
  <message>
   <source>Hand over chips: {n}</source>
   <translation>Vydejte žetony za {n}</translation>
  </message>
  <message>
   <source>Handed over</source>
   <translation>Vydáno</translation>
  </message>
  <message>
   <source>In the seat: {n}. Buying in takes chips from the player; cashing out gives them chips.</source>
   <translation>U stolu má {n}. Žetony můžete od hráče přijmout, nebo mu je vydat.</translation>
  </message>
  <message>
   <source>It is right</source>
   <translation>Souhlasí</translation>
  </message>
  <message>
   <source>The bank cannot be reached. Chips are good at any table at once. Credits sent to the wallet wait here, and cannot be used elsewhere until the bank is back.</source>
   <translation>Banka není dostupná. Žetony platí hned u každého stolu. Kredity poslané do peněženky počkají tady a jinde je nepůjde použít, dokud se banka neozve.</translation>
  </message>
  <message>
   <source>The player stays</source>
   <translation>Hráč zůstává</translation>
  </message>
  <message>
   <source>To the wallet</source>
   <translation>Do peněženky</translation>
  </message>
  <message>
   <source>{name}: bought in for {n}.</source>
   <translation>{name}: přijaty žetony za {n}.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/debts</name>
  <message>
   <source>badge ended</source>
   <translation>neplatná visačka</translation>
  </message>
  <message>
   <source>owes {n}</source>
   <translation>dluží {n}</translation>
  </message>
  <message>
   <source>repaid {n}</source>
   <translation>splaceno {n}</translation>
  </message>
  <message>
   <source>wallet +{n}</source>
   <translation>peněženka +{n}</translation>
  </message>
  <message>
   <source>{name} gives back {n}: an earlier round was voided or corrected.</source>
   <translation>{name} vrací {n}: dřívější kolo bylo stornováno nebo opraveno.</translation>
  </message>
  <message>
   <source>{name} owes {n} for a round that was voided or corrected. It is taken from the seat after this round.</source>
   <translation>{name} dluží {n} za stornované nebo opravené kolo. Strhne se to po tomto kole.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/history</name>
  <message>
   <source>Correct the result</source>
   <translation>Opravit výsledek</translation>
  </message>
  <message>
   <source>No round has been played here yet.</source>
   <translation>Tady se ještě nehrálo.</translation>
  </message>
  <message>
   <source>Past rounds</source>
   <translation>Odehraná kola</translation>
  </message>
  <message>
   <source>Round {id}</source>
   <translation>Kolo {id}</translation>
  </message>
  <message>
   <source>The round in progress</source>
   <translation>Rozehrané kolo</translation>
  </message>
  <message>
   <source>The round is voided.</source>
   <translation>Kolo je stornováno.</translation>
  </message>
  <message>
   <source>The seats lacked {n} of it. That is taken from the wallet, or after the player's round, and the house bears what is gone.</source>
   <translation>Hráčům u stolu na to chybělo {n}. Strhne se to z peněženky, případně až hráč dohraje kolo. Co už nemá, nese kasino.</translation>
  </message>
  <message>
   <source>The stake is changed.</source>
   <translation>Sázka je změněna.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/holograms</name>
  <message>
   <source>A hologram plays the croupier's hand</source>
   <translation>Hologram hraje za krupiéra</translation>
  </message>
  <message>
   <source>A hologram takes a free seat</source>
   <translation>Hologram si sedne na volné místo</translation>
  </message>
  <message>
   <source>A move cannot be taken back once a hologram has answered it, or a card has come.</source>
   <translation>Tah nejde vrátit, když už na něj hologram odpověděl nebo přišla další karta.</translation>
  </message>
  <message>
   <source>Fill</source>
   <translation>Doplnit</translation>
  </message>
  <message>
   <source>Holo-croupier</source>
   <translation>Holo-krupiér</translation>
  </message>
  <message>
   <source>Holo-croupier: on</source>
   <translation>Holo-krupiér: hraje</translation>
  </message>
  <message>
   <source>Hologram</source>
   <translation>Hologram</translation>
  </message>
  <message>
   <source>Holograms off</source>
   <translation>Vypnout hologramy</translation>
  </message>
  <message>
   <source>Holograms take all the free seats</source>
   <translation>Hologramy obsadí všechna volná místa</translation>
  </message>
  <message>
   <source>Switch all holograms off; they first play their round out</source>
   <translation>Vypnout všechny hologramy; rozehrané kolo ještě dohrají</translation>
  </message>
  <message>
   <source>The holograms go after this round.</source>
   <translation>Hologramy se vypnou po tomto kole.</translation>
  </message>
  <message>
   <source>{name} ({manner}) is thinking…</source>
   <translation>{name} ({manner}) přemýšlí…</translation>
  </message>
  <message>
   <source>{name} plays from the next round, in the seat of {other}.</source>
   <translation>{name} hraje od příštího kola. Místo uvolní {other}.</translation>
  </message>
  <message>
   <source>{name} plays from the next round.</source>
   <translation>{name} hraje od příštího kola.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/idle</name>
  <message>
   <source>Show your badge to the croupier, and take a seat.</source>
   <translation>Ukažte krupiérovi visačku a můžete hrát.</translation>
  </message>
  <message>
   <source>Show your badge to the laptop, and play.</source>
   <translation>Ukažte visačku u notebooku a hrajte.</translation>
  </message>
  <message>
   <source>The table is full</source>
   <translation>Stůl je plný</translation>
  </message>
  <message numerus="yes">
   <source>{n} free seats</source>
   <translation>
    <numerusform>{n} volné místo</numerusform>
    <numerusform>{n} volná místa</numerusform>
    <numerusform>{n} volných míst</numerusform>
   </translation>
  </message>
 </context>
 <context>
  <name>ui/table/leaving</name>
  <message>
   <source>After this round</source>
   <translation>Po tomto kole</translation>
  </message>
  <message>
   <source>Leave now</source>
   <translation>Odejít hned</translation>
  </message>
  <message>
   <source>The player is in this round. Leaving now takes their bet back if play has not begun, and otherwise gives up their hand.</source>
   <translation>Hráč je v tomto kole. Odejde-li hned, sázka se mu vrátí, pokud hra ještě nezačala; jinak hru vzdává.</translation>
  </message>
  <message>
   <source>{name} leaves after this round. F4 again calls that off.</source>
   <translation>{name} odejde po tomto kole. Další F4 to odvolá.</translation>
  </message>
  <message>
   <source>{name} leaves with chips: {n}.</source>
   <translation>{name} odchází se žetony: {n}.</translation>
  </message>
  <message>
   <source>{name} leaves. To the wallet: {n}.</source>
   <translation>{name} odchází. Do peněženky: {n}.</translation>
  </message>
  <message>
   <source>{name} stays.</source>
   <translation>{name} zůstává.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/mending</name>
  <message>
   <source>Correct</source>
   <comment>a round</comment>
   <translation>Opravit</translation>
  </message>
  <message>
   <source>Correct round {id}</source>
   <translation>Oprava kola {id}</translation>
  </message>
  <message>
   <source>Equipment fault</source>
   <translation>Závada vybavení</translation>
  </message>
  <message>
   <source>Every stake goes back, and so do the winnings. This cannot be undone.</source>
   <translation>Vrátí se všechny sázky i výhry. Storno nelze vzít zpět.</translation>
  </message>
  <message>
   <source>No credits move.</source>
   <translation>Žádné kredity se nepřesunou.</translation>
  </message>
  <message>
   <source>The house</source>
   <translation>Kasino</translation>
  </message>
  <message>
   <source>Void round {id}</source>
   <translation>Storno kola {id}</translation>
  </message>
  <message>
   <source>Who gains and who loses</source>
   <translation>Kdo získá a kdo ztratí</translation>
  </message>
  <message>
   <source>Wrong player</source>
   <translation>Záměna hráče</translation>
  </message>
  <message>
   <source>Wrong result</source>
   <translation>Chybný výsledek</translation>
  </message>
  <message>
   <source>Wrong stake</source>
   <translation>Chybná sázka</translation>
  </message>
  <message>
   <source>{name} (has left)</source>
   <translation>{name} (už tu nesedí)</translation>
  </message>
  <message>
   <source>{name} gets a coupon</source>
   <translation>{name} dostane kupón</translation>
  </message>
  <message>
   <source>{name} gets {n}</source>
   <translation>{name} dostane {n}</translation>
  </message>
  <message>
   <source>{name} gives back {n}</source>
   <translation>{name} vrátí {n}</translation>
  </message>
  <message>
   <source>{name} loses the coupon</source>
   <translation>{name} přijde o kupón</translation>
  </message>
 </context>
 <context>
  <name>ui/table/messages</name>
  <message>
   <source>Pressed twice in a row. It counted once.</source>
   <translation>Dvojí stisk. Počítá se jen jednou.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/phones/pill</name>
  <message>
   <source>Sat down by phone: {names}. To refuse: Ctrl+P, Del.</source>
   <translation>Přes telefon přisedá: {names}. Odmítnout: Ctrl+P, Del.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/phones/sheet</name>
  <message>
   <source>A guest whose phone has joined scans it, and sits down with no help.</source>
   <translation>Host s připojeným telefonem ho naskenuje a sedne si bez pomoci.</translation>
  </message>
  <message>
   <source>A seat on the phone</source>
   <translation>Hra na telefonu</translation>
  </message>
  <message>
   <source>Bring back in</source>
   <translation>Vrátit do hry</translation>
  </message>
  <message>
   <source>Guests can see their own cards and make their own moves on their phones, with no app and no internet. You can still act for anyone.</source>
   <translation>Hosté mohou na svých telefonech vidět své karty a sami hrát, bez aplikace a bez internetu. Za kohokoli můžete dál hrát i vy.</translation>
  </message>
  <message>
   <source>Guests may seat themselves</source>
   <translation>Hosté si smějí sedat sami</translation>
  </message>
  <message>
   <source>If it is not this guest's phone, or they need another, reset it for a new code.</source>
   <translation>Pokud telefon nepatří tomuto hostovi nebo host potřebuje jiný, odpojte ho a objeví se nový kód.</translation>
  </message>
  <message>
   <source>Next seat</source>
   <translation>Další místo</translation>
  </message>
  <message>
   <source>Nobody is seated</source>
   <translation>U stolu nikdo nesedí</translation>
  </message>
  <message>
   <source>Off</source>
   <comment>the clock</comment>
   <translation>Bez limitu</translation>
  </message>
  <message>
   <source>Phone connected</source>
   <translation>Telefon je připojen</translation>
  </message>
  <message>
   <source>Refuse this guest</source>
   <translation>Odmítnout hosta</translation>
  </message>
  <message>
   <source>Reset the phone</source>
   <translation>Odpojit telefon</translation>
  </message>
  <message>
   <source>Show on the table display</source>
   <translation>Ukázat i hostům na obrazovce</translation>
  </message>
  <message>
   <source>The guest joins the hall's Wi-Fi, and scans this code with their camera. It works once, for one phone, so show it to nobody else.</source>
   <translation>Host se připojí k Wi-Fi v sále a naskenuje tento kód fotoaparátem. Kód platí jen jednou a pro jeden telefon, proto ho neukazujte nikomu jinému.</translation>
  </message>
  <message>
   <source>The page is not encrypted: someone on this Wi-Fi could read a guest's cards.</source>
   <translation>Stránka není šifrovaná: někdo na téže Wi-Fi by mohl zjistit karty hosta.</translation>
  </message>
  <message>
   <source>The phone is asleep</source>
   <translation>Telefon spí</translation>
  </message>
  <message>
   <source>The seat's QR code</source>
   <translation>QR kód místa</translation>
  </message>
  <message>
   <source>The table's code</source>
   <translation>Kód stolu</translation>
  </message>
  <message>
   <source>This laptop's address</source>
   <translation>Adresa tohoto notebooku</translation>
  </message>
  <message>
   <source>Time for a move</source>
   <translation>Čas na tah</translation>
  </message>
  <message>
   <source>connected</source>
   <translation>připojeno</translation>
  </message>
  <message>
   <source>no phone</source>
   <translation>bez telefonu</translation>
  </message>
  <message>
   <source>phone asleep</source>
   <translation>telefon spí</translation>
  </message>
 </context>
 <context>
  <name>ui/table/replay</name>
  <message>
   <source>First</source>
   <translation>Začátek</translation>
  </message>
 </context>
 <context>
  <name>ui/table/search</name>
  <message>
   <source>Ask the guest for the last three characters of their badge.</source>
   <translation>Zeptejte se hosta na poslední tři znaky z visačky.</translation>
  </message>
  <message>
   <source>Badge ending</source>
   <translation>Konec kódu</translation>
  </message>
  <message>
   <source>Credits to bring</source>
   <translation>Kredity ke stolu</translation>
  </message>
  <message>
   <source>Name, nickname or badge code</source>
   <translation>Jméno, přezdívka nebo kód visačky</translation>
  </message>
  <message>
   <source>No badge: chips</source>
   <translation>Bez visačky: žetony</translation>
  </message>
  <message>
   <source>No guest has such a name. The cashier registers new guests. One who is left off the leaderboard is found only by their badge or whole name.</source>
   <translation>Nikdo se tak nejmenuje. Nové hosty zapisuje pokladna. Koho žebříček neukazuje, najdete jen podle visačky nebo celého jména.</translation>
  </message>
  <message>
   <source>Seat</source>
   <comment>verb</comment>
   <translation>Usadit</translation>
  </message>
 </context>
 <context>
  <name>ui/table/seating</name>
  <message>
   <source>A player with chips</source>
   <translation>Hráč se žetony</translation>
  </message>
  <message>
   <source>Take the player's chips. They need no badge, and leave with chips again.</source>
   <translation>Převezměte od hráče žetony. Visačku nepotřebuje a odejde zase se žetony.</translation>
  </message>
  <message>
   <source>The bank cannot be reached. Press F2 to seat this badge without it.</source>
   <translation>Banka není dostupná. Klávesou F2 tuto visačku usadíte i bez ní.</translation>
  </message>
  <message>
   <source>The bank is away</source>
   <translation>Banka není dostupná</translation>
  </message>
  <message>
   <source>The guest's credits cannot be checked now. Seat them all the same? The cashier checks a coupon when it is redeemed.</source>
   <translation>Kredity hosta teď nelze ověřit. Přesto usadit? Kupón ověří pokladna při uplatnění.</translation>
  </message>
  <message>
   <source>The wallet cannot be reached now, but the guest can play for chips.</source>
   <translation>Peněženka teď není dostupná, ale host může hrát za žetony.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/side</name>
  <message>
   <source>Buy in or cash out with chips</source>
   <translation>Přijmout nebo vydat žetony</translation>
  </message>
  <message>
   <source>Drop a typed amount</source>
   <translation>Zrušit zadanou částku</translation>
  </message>
  <message>
   <source>Past rounds: replay, correct or void</source>
   <translation>Odehraná kola: přehrát, opravit, stornovat</translation>
  </message>
  <message>
   <source>Pick a seat by its number; Alt+1 Alt+2 is seat 12</source>
   <translation>Vybrat místo podle čísla; Alt+1 Alt+2 je místo 12</translation>
  </message>
  <message>
   <source>Pick the next or the previous seat</source>
   <translation>Vybrat další nebo předchozí místo</translation>
  </message>
  <message>
   <source>Real equipment or on screen, and the limits</source>
   <translation>Skutečné vybavení, nebo obrazovka; limity</translation>
  </message>
  <message>
   <source>Scroll a long result</source>
   <translation>Posunout dlouhý výsledek</translation>
  </message>
  <message>
   <source>Seat a guest by name, or a player with chips</source>
   <translation>Usadit hosta podle jména, nebo hráče se žetony</translation>
  </message>
  <message>
   <source>Table</source>
   <comment>casino</comment>
   <translation>Stůl</translation>
  </message>
  <message>
   <source>Take back the last entry, or a move that showed nothing</source>
   <translation>Vzít zpět poslední zápis nebo tah, který nic neodkryl</translation>
  </message>
  <message>
   <source>The picked player leaves, now or after this round</source>
   <translation>Vybraný hráč odchází, hned nebo po tomto kole</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Zpět</translation>
  </message>
  <message>
   <source>cashier</source>
   <comment>where to go</comment>
   <translation>pokladna</translation>
  </message>
  <message>
   <source>darts</source>
   <comment>where to go</comment>
   <translation>šipky</translation>
  </message>
  <message>
   <source>next round</source>
   <translation>příští kolo</translation>
  </message>
 </context>
 <context>
  <name>ui/table/stake_sheet</name>
  <message>
   <source>Change the stake</source>
   <translation>Změnit sázku</translation>
  </message>
  <message>
   <source>Nobody's: take it out</source>
   <translation>Ničí: sázku vyřadit</translation>
  </message>
  <message>
   <source>One stake of round {id}</source>
   <translation>Jedna sázka v kole {id}</translation>
  </message>
  <message>
   <source>Pick the guest from the list. If they are not in it, seat them first.</source>
   <translation>Vyberte hosta ze seznamu. Pokud v něm není, nejdřív ho usaďte.</translation>
  </message>
  <message>
   <source>Pick the stake.</source>
   <translation>Vyberte sázku.</translation>
  </message>
  <message>
   <source>The bet</source>
   <translation>Na co</translation>
  </message>
  <message>
   <source>The stake</source>
   <translation>Která sázka</translation>
  </message>
  <message>
   <source>What it really was</source>
   <translation>Správně měla být</translation>
  </message>
  <message>
   <source>Whose it was</source>
   <translation>Čí byla</translation>
  </message>
 </context>
 <context>
  <name>ui/table/tab</name>
  <message>
   <source>Check the result and pay it, or take the last entry back.</source>
   <translation>Zkontrolujte výsledek a vyplaťte ho, nebo vezměte poslední zápis zpět.</translation>
  </message>
  <message>
   <source>Correction: {step}</source>
   <translation>Oprava: {step}</translation>
  </message>
  <message>
   <source>No number is asked for now.</source>
   <translation>Teď se žádné číslo nezadává.</translation>
  </message>
  <message>
   <source>Nobody is in seat {n}.</source>
   <translation>Na místě {n} nikdo nesedí.</translation>
  </message>
  <message>
   <source>Pay</source>
   <comment>a round</comment>
   <translation>Vyplatit</translation>
  </message>
  <message>
   <source>Skip</source>
   <comment>a motion</comment>
   <translation>Přeskočit</translation>
  </message>
  <message>
   <source>These are this player's cards. Let go, and play goes on.</source>
   <translation>To jsou karty tohoto hráče. Až je pustíte, hraje se dál.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/table_page</name>
  <message>
   <source>That key only skipped the motion. Look whose turn it is now.</source>
   <translation>Klávesa jen přeskočila animaci. Podívejte se, kdo je teď na řadě.</translation>
  </message>
  <message>
   <source>The {n} that you typed is not down. Place it, or drop it with Esc.</source>
   <translation>Zadaná částka {n} není vsazena. Vsaďte ji, nebo ji zrušte klávesou Esc.</translation>
  </message>
  <message>
   <source>The {n} that you typed was not used.</source>
   <translation>Zadaná částka {n} se nepoužila.</translation>
  </message>
 </context>
 <context>
  <name>ui/table/terms</name>
  <message>
   <source>New limits hold from the next round.</source>
   <translation>Nové limity platí od příštího kola.</translation>
  </message>
  <message>
   <source>On screen</source>
   <translation>Na obrazovce</translation>
  </message>
  <message>
   <source>On screen, the laptop spins, deals and rolls. With real equipment, you enter what happened and the laptop pays.</source>
   <translation>Na obrazovce točí, rozdává a hází počítač. Se skutečným vybavením zapisujete, co padlo, a počítač vyplácí.</translation>
  </message>
  <message>
   <source>Real equipment</source>
   <translation>Skutečné vybavení</translation>
  </message>
  <message>
   <source>This game is always played with real equipment.</source>
   <translation>Tato hra se vždy hraje se skutečným vybavením.</translation>
  </message>
  <message>
   <source>This table</source>
   <translation>Tento stůl</translation>
  </message>
  <message>
   <source>house: {n}</source>
   <translation>kasino: {n}</translation>
  </message>
 </context>
 <context>
  <name>wallet/compacting erasing_held_up</name>
  <message>
   <source>The evening is being read, so traces of names remain. Erase them again.</source>
   <translation>Data večera právě někdo čte, takže po jménech zůstaly stopy. Vymažte je znovu.</translation>
  </message>
 </context>
 <context>
  <name>wallet/database bad_database_url</name>
  <message>
   <source>A database URL starts with sqlite:// or postgresql://.</source>
   <translation>Adresa databáze začíná na sqlite:// nebo postgresql://.</translation>
  </message>
 </context>
 <context>
  <name>wallet/database no_postgres_driver</name>
  <message>
   <source>PostgreSQL needs the program's optional part “postgres”.</source>
   <translation>Pro PostgreSQL je potřeba doinstalovat volitelnou část programu „postgres“.</translation>
  </message>
 </context>
 <context>
  <name>wallet/failures database_busy</name>
  <message>
   <source>Another program is holding {name}. Try again.</source>
   <translation>Databázi {name} právě blokuje jiný program. Zkuste to znovu.</translation>
  </message>
 </context>
 <context>
  <name>wallet/failures database_damaged</name>
  <message>
   <source>{name} is damaged, or is not an evening's database. It was left as it is: restore a backup.</source>
   <translation>Soubor {name} je poškozený, nebo to není databáze večera. Zůstal beze změny: obnovte zálohu.</translation>
  </message>
 </context>
 <context>
  <name>wallet/failures database_failed</name>
  <message>
   <source>{name} cannot be used ({detail}).</source>
   <translation>Databázi {name} nelze použít ({detail}).</translation>
  </message>
 </context>
 <context>
  <name>wallet/failures not_enough_credits</name>
  <message>
   <source>The guest does not have that many credits.</source>
   <translation>Tolik kreditů host nemá.</translation>
  </message>
 </context>
 <context>
  <name>wallet/migrations/__init__ database_too_new</name>
  <message>
   <source>{name} is from a newer version of the program. It was left as it is: update the program.</source>
   <translation>Databáze {name} je z novější verze programu. Zůstala beze změny: aktualizujte program.</translation>
  </message>
 </context>
</TS>
