<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> (conflict {} of {})</source>
        <translation> (Konflikt {} von {})</translation>
    </message>
    <message>
        <source> (max {limit})</source>
        <translation> (max. {limit})</translation>
    </message>
    <message>
        <source> (min {limit})</source>
        <translation> (min. {limit})</translation>
    </message>
    <message>
        <source> ({lower} to {upper})</source>
        <translation> ({lower} bis {upper})</translation>
    </message>
    <message>
        <source> ({} more like this)</source>
        <translation> ({} weitere dieser Art)</translation>
    </message>
    <message>
        <source> as {severity} {kind}</source>
        <translation> als {kind} ({severity})</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>% of max</source>
        <comment>value</comment>
        <translation>% vom Maximum</translation>
    </message>
    <message>
        <source>% of required</source>
        <comment>value</comment>
        <translation>% vom Soll</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not a scanner&apos;s address. Write escl:HOST or escl:HOST:PORT.</source>
        <translation>„{address}“ ist keine Scanneradresse. Schreibweise: escl:HOST oder escl:HOST:PORT.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a clear size. Write a plain number such as 1.5.</source>
        <translation>„{cell}“ ist kein eindeutiges Maß. Eine einfache Zahl wie 1.5 angeben.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a kind. Use one of: {kinds}.</source>
        <translation>„{cell}“ ist keine Fehlerart. Zulässig sind: {kinds}.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a zone. Use A, B or C.</source>
        <translation>„{cell}“ ist keine Zone. Zulässig sind A, B und C.</translation>
    </message>
    <message>
        <source>&apos;{device}&apos; has no camera number, as in camera:0.</source>
        <translation>„{device}“ enthält keine Kameranummer wie in camera:0.</translation>
    </message>
    <message>
        <source>&apos;{device}&apos; is not a device name. Write {scanner_backend}:NAME, escl:ADDRESS, camera:NUMBER or basler:SERIAL.</source>
        <translation>„{device}“ ist kein Gerätename. Schreibweise: {scanner_backend}:NAME, escl:ADRESSE, camera:NUMMER oder basler:SERIENNUMMER.</translation>
    </message>
    <message>
        <source>&apos;{entry}&apos; is not an option. Write NAME=VALUE.</source>
        <translation>„{entry}“ ist keine Option. Schreibweise: NAME=WERT.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not FIELD=VALUE, FIELD=FIRST..LAST or FIELD=@FILE.csv.</source>
        <translation>„{text}“ entspricht nicht FELD=WERT, FELD=ERSTER..LETZTER oder FELD=@DATEI.csv.</translation>
    </message>
    <message>
        <source>, or choose one of: {names}</source>
        <translation>, oder eines von diesen wählen: {names}</translation>
    </message>
    <message>
        <source>1. Teach</source>
        <translation>1. Einlernen</translation>
    </message>
    <message>
        <source>10 lots accepted in a row, approved by a supervisor</source>
        <translation>10 Lose in Folge angenommen, von der Prüfleitung genehmigt</translation>
    </message>
    <message>
        <source>2 of 5 or fewer consecutive lots were rejected</source>
        <translation>2 von höchstens 5 aufeinanderfolgenden Losen wurden zurückgewiesen</translation>
    </message>
    <message>
        <source>2. Inspect</source>
        <translation>2. Prüfen</translation>
    </message>
    <message>
        <source>20 sheets or more, since register and ink vary between them.</source>
        <translation>Mindestens 20 Bogen, da Passer und Farbe von Bogen zu Bogen schwanken.</translation>
    </message>
    <message>
        <source>3. Sign</source>
        <translation>3. Signieren</translation>
    </message>
    <message>
        <source>4. Look back</source>
        <translation>4. Zurückverfolgen</translation>
    </message>
    <message>
        <source>5 lots in a row passed tightened inspection</source>
        <translation>5 Lose in Folge haben die verschärfte Prüfung bestanden</translation>
    </message>
    <message>
        <source>5 lots were rejected under tightened inspection</source>
        <translation>5 Lose wurden bei verschärfter Prüfung zurückgewiesen</translation>
    </message>
    <message>
        <source>9 times in 10, with simulated noise</source>
        <translation>In 9 von 10 Fällen, simuliertes Rauschen</translation>
    </message>
    <message>
        <source>A band of the scan is compressed or stretched by {strain:.0%}, as when the feed slips. Clean the rollers, or lay the unit flat, and scan it again.</source>
        <translation>Ein Streifen des Scans ist um {strain:.0%} gestaucht oder gedehnt, wie bei Schlupf im Einzug. Rollen reinigen oder das Exemplar plan auflegen und erneut scannen.</translation>
    </message>
    <message>
        <source>A batch appears here once an inspector submits it. To reopen, correct or abandon another, choose All.</source>
        <translation>Eine Charge erscheint hier, sobald ein Prüfer sie vorlegt. Um eine andere wieder zu öffnen, zu korrigieren oder abzubrechen, „Alle“ wählen.</translation>
    </message>
    <message>
        <source>A batch belongs to the day on which it was opened.</source>
        <translation>Eine Charge zählt zu dem Tag, an dem sie angelegt wurde.</translation>
    </message>
    <message>
        <source>A batch keeps the version that it opened with.</source>
        <translation>Eine Charge behält die Version, mit der sie angelegt wurde.</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Fehlstelle</translation>
    </message>
    <message>
        <source>A bite is a place where ink is missing. Here a tolerated defect counts too.</source>
        <translation>Eine Fehlstelle ist eine Stelle, an der Farbe fehlt. Hier zählt auch ein tolerierter Fehler.</translation>
    </message>
    <message>
        <source>A bite is a place where ink is missing. Zone A is the most important print, B other print and C the margin. A tolerated defect is below the works&apos; limit, and is not counted.</source>
        <translation>Eine Fehlstelle ist eine Stelle, an der Farbe fehlt. Zone A ist der wichtigste Druck, B der übrige Druck und C der Rand. Ein tolerierter Fehler liegt unter dem Grenzwert der Druckerei und wird nicht gezählt.</translation>
    </message>
    <message>
        <source>A concession, and only a concession, must name its approver.</source>
        <translation>Ein Genehmiger ist bei einer Sonderfreigabe anzugeben, und nur dort.</translation>
    </message>
    <message>
        <source>A count between Ac and Re passes too.</source>
        <translation>Auch eine Anzahl zwischen Ac und Re besteht.</translation>
    </message>
    <message>
        <source>A custom plan is never reduced.</source>
        <translation>Ein eigener Plan wird nie reduziert.</translation>
    </message>
    <message>
        <source>A custom plan is the works&apos; own, and is not taken from the standard.</source>
        <translation>Ein eigener Plan stammt von der Druckerei, nicht aus der Norm.</translation>
    </message>
    <message>
        <source>A custom plan needs 0 &lt;= Ac &lt; Re &lt;= n, as in 200/3/4.</source>
        <translation>Für einen eigenen Plan gilt 0 &lt;= Ac &lt; Re &lt;= n, z. B. 200/3/4.</translation>
    </message>
    <message>
        <source>A customer&apos;s report language</source>
        <translation>Berichtssprache eines Kunden</translation>
    </message>
    <message>
        <source>A design that exists here gets the recipe as a draft.</source>
        <translation>Ein hier vorhandenes Motiv erhält das Rezept als Entwurf.</translation>
    </message>
    <message>
        <source>A difference from the artwork was rejected, so this recipe can never be used. Correct the print, and teach from new samples.</source>
        <translation>Eine Abweichung von der Druckvorlage wurde abgelehnt, daher ist dieses Rezept nie verwendbar. Den Druck korrigieren und mit neuen Mustern einlernen.</translation>
    </message>
    <message>
        <source>A file that is imported twice is recognised, but one physical unit that is scanned twice may go unnoticed.</source>
        <translation>Eine zweimal importierte Datei wird erkannt, ein zweimal gescanntes Exemplar kann aber unbemerkt bleiben.</translation>
    </message>
    <message>
        <source>A finding is a suspected defect, which a person confirms or dismisses. An uninspectable unit keeps its place in the sample until it is rescanned or judged by eye. A voided scan is a repeat, or shows no unit of this lot.</source>
        <translation>Ein Befund ist ein vermuteter Fehler, den eine Person bestätigt oder verwirft. Ein nicht prüfbares Exemplar behält seinen Platz in der Stichprobe, bis es neu gescannt oder visuell beurteilt ist. Ein annullierter Scan ist eine Wiederholung oder zeigt kein Exemplar dieses Loses.</translation>
    </message>
    <message>
        <source>A finding is proposed in the gravest class whose area or length it reaches, and otherwise as tolerated. It is reviewed either way. A row for one kind overrides its zone&apos;s row for any kind. The defaults are examples, and no central bank&apos;s limits.</source>
        <translation>Ein Befund wird in der schwersten Klasse vorgeschlagen, deren Fläche oder Länge er erreicht, sonst als toleriert. Bewertet wird er in jedem Fall. Die Zeile für eine Fehlerart geht der allgemeinen Zeile ihrer Zone vor. Die Vorgaben sind Beispiele und nicht die Grenzwerte einer Zentralbank.</translation>
    </message>
    <message>
        <source>A first article is compared with artwork alone, but recipe version {version} has learned from samples. Open a new first article.</source>
        <translation>Ein Erstmuster wird nur mit der Druckvorlage verglichen, Rezeptversion {version} hat aber aus Mustern gelernt. Eine neue Erstmusterprüfung anlegen.</translation>
    </message>
    <message>
        <source>A first article is not sorted. Reject it.</source>
        <translation>Ein Erstmuster wird nicht sortiert. Bitte zurückweisen.</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Einen Ordner…</translation>
    </message>
    <message>
        <source>A fresh sample is pulled under the tightened plan. This batch stays on record.</source>
        <translation>Nach dem verschärften Plan wird eine neue Stichprobe gezogen. Diese Charge bleibt dokumentiert.</translation>
    </message>
    <message>
        <source>A heavy border marks a position where a defect recurs.</source>
        <translation>Ein dicker Rahmen kennzeichnet eine Position, an der ein Fehler wiederkehrt.</translation>
    </message>
    <message>
        <source>A job is running here</source>
        <translation>Hier läuft ein Vorgang</translation>
    </message>
    <message>
        <source>A job is running, which signing in would stop. Let it finish.</source>
        <translation>Ein Vorgang läuft, den das Anmelden abbrechen würde. Bitte sein Ende abwarten.</translation>
    </message>
    <message>
        <source>A large mark, or print out of tolerance</source>
        <translation>Eine große Spur oder Druck außer Toleranz</translation>
    </message>
    <message>
        <source>A later scan took the place of an uninspectable one</source>
        <translation>Ein späterer Scan hat einen nicht prüfbaren ersetzt</translation>
    </message>
    <message>
        <source>A line along {direction} {index} of the scan crosses the backing too, so it comes from the scanner. Clean the glass and the sensor, and scan it again.</source>
        <translation>Eine Linie entlang {direction} {index} des Scans läuft auch über den Hintergrund, stammt also vom Scanner. Glas und Sensor reinigen und erneut scannen.</translation>
    </message>
    <message>
        <source>A lot has from {} to {:,} units.</source>
        <translation>Ein Los hat {} bis {:,} Exemplare.</translation>
    </message>
    <message>
        <source>A lot size must be from 2 to {max_lot_size:,} units, not {lot_size}.</source>
        <translation>Der Losumfang muss 2 bis {max_lot_size:,} Exemplare betragen, nicht {lot_size}.</translation>
    </message>
    <message>
        <source>A mirror image has set off, at {value:.1f}% of the contrast (limit {upper_limit:.1f}%).</source>
        <translation>Ein Spiegelbild hat mit {value:.1f}% des Kontrasts abgelegt (Grenze {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>A neural network that finds marks by comparison with the expected print.</source>
        <translation>Ein neuronales Netz, das Spuren durch Vergleich mit dem Solldruck findet.</translation>
    </message>
    <message>
        <source>A neural network that redraws hidden parts, and finds where the unit differs.</source>
        <translation>Ein neuronales Netz, das verdeckte Teile nachzeichnet und Abweichungen des Exemplars findet.</translation>
    </message>
    <message>
        <source>A number counts the findings near one place. A line leads to that place.</source>
        <translation>Eine Zahl nennt die Befunde nahe einer Stelle. Eine Linie führt dorthin.</translation>
    </message>
    <message>
        <source>A number is too large, or a text has a character that cannot be stored. Check it.</source>
        <translation>Eine Zahl ist zu groß, oder ein Text enthält ein nicht speicherbares Zeichen. Bitte prüfen.</translation>
    </message>
    <message>
        <source>A password needs at least {min_password_length} characters.</source>
        <translation>Ein Passwort braucht mindestens {min_password_length} Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>A person viewed {viewed:,} of the {n:,} fit scan closest to the threshold.</source>
        <comment>A person viewed {viewed:,} of the {n:,} fit scans closest to the threshold.</comment>
        <translation>
            <numerusform>Eine Person hat {viewed:,} von {n:,} guten Scan nahe der Schwelle angesehen.</numerusform>
            <numerusform>Eine Person hat {viewed:,} der {n:,} guten Scans angesehen, die der Schwelle am nächsten liegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A person viewed {viewed:,} of the {n:,} unit that the software found fit.</source>
        <comment>A person viewed {viewed:,} of the {n:,} units that the software found fit.</comment>
        <translation>
            <numerusform>Eine Person hat {viewed:,} von {n:,} Exemplar angesehen, das die Software für in Ordnung befand.</numerusform>
            <numerusform>Eine Person hat {viewed:,} der {n:,} Exemplare angesehen, die die Software für in Ordnung befand.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rejected lot cannot be released. It ships only as a concession.</source>
        <translation>Ein zurückgewiesenes Los kann nicht freigegeben werden. Es wird nur mit Sonderfreigabe ausgeliefert.</translation>
    </message>
    <message>
        <source>A rejection, or a count between Ac and Re, returns it to normal.</source>
        <translation>Eine Rückweisung oder eine Anzahl zwischen Ac und Re führt zurück zur normalen Prüfung.</translation>
    </message>
    <message>
        <source>A replay inspects stored scans again, and changes no record.</source>
        <translation>Ein Probelauf prüft gespeicherte Scans erneut und ändert keine Aufzeichnung.</translation>
    </message>
    <message>
        <source>A resubmission needs a batch name of its own.</source>
        <translation>Eine Wiedervorstellung braucht einen eigenen Chargennamen.</translation>
    </message>
    <message>
        <source>A retired design opens no new batch. Its records and open batches stay.</source>
        <translation>Für ein stillgelegtes Motiv lässt sich keine neue Charge anlegen. Seine Aufzeichnungen und offenen Chargen bleiben.</translation>
    </message>
    <message>
        <source>A running job stops. Units inspected so far are kept.</source>
        <translation>Ein laufender Vorgang wird beendet. Bereits geprüfte Exemplare bleiben erhalten.</translation>
    </message>
    <message>
        <source>A scan cannot repeat itself. Name the unit whose scan stays in the sample.</source>
        <translation>Ein Scan kann sich nicht selbst wiederholen. Das Exemplar angeben, dessen Scan in der Stichprobe bleibt.</translation>
    </message>
    <message>
        <source>A scan holds from 1 to {max_units_per_scan} units.</source>
        <translation>Ein Scan enthält 1 bis {max_units_per_scan} Exemplare.</translation>
    </message>
    <message>
        <source>A scan is still arriving. Submit once its result is in.</source>
        <translation>Ein Scan trifft noch ein. Erst vorlegen, wenn sein Ergebnis da ist.</translation>
    </message>
    <message>
        <source>A scan is still arriving. Wait for its result.</source>
        <translation>Ein Scan trifft noch ein. Sein Ergebnis abwarten.</translation>
    </message>
    <message>
        <source>A screening has no result to submit or sign. Open a batch with a lot size.</source>
        <translation>Eine Sichtung hat kein Ergebnis zum Vorlegen oder Signieren. Eine Charge mit Losumfang anlegen.</translation>
    </message>
    <message>
        <source>A screening has no result, and nothing to submit.</source>
        <translation>Eine Sichtung hat kein Ergebnis und wird nicht vorgelegt.</translation>
    </message>
    <message>
        <source>A screening is never signed, and releases nothing.</source>
        <translation>Eine Sichtung wird nie signiert und gibt nichts frei.</translation>
    </message>
    <message>
        <source>A shadow, glare or streak of the scanner</source>
        <translation>Schatten, Reflex oder Streifen des Scanners</translation>
    </message>
    <message>
        <source>A side is missing</source>
        <translation>Eine Seite fehlt</translation>
    </message>
    <message>
        <source>A small mark</source>
        <translation>Eine kleine Spur</translation>
    </message>
    <message>
        <source>A station check tests the scanner or camera against a reference sheet.</source>
        <translation>Eine Stationskontrolle prüft Scanner oder Kamera anhand eines Referenzbogens.</translation>
    </message>
    <message numerus="yes">
        <source>A supervisor accepted {n:,} difference from it.</source>
        <comment>A supervisor accepted {n:,} differences from it.</comment>
        <translation>
            <numerusform>Die Prüfleitung hat {n:,} Abweichung davon akzeptiert.</numerusform>
            <numerusform>Die Prüfleitung hat {n:,} Abweichungen davon akzeptiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A supervisor can reopen it as a new revision.</source>
        <translation>Die Prüfleitung kann sie als neue Revision wieder öffnen.</translation>
    </message>
    <message>
        <source>A supervisor can reopen it.</source>
        <translation>Die Prüfleitung kann sie wieder öffnen.</translation>
    </message>
    <message>
        <source>A supervisor can set a new password for you in Settings. The first supervisor can also do it here, with the recovery code that was shown when their account was made.</source>
        <translation>Die Prüfleitung kann in den Einstellungen ein neues Passwort für Sie setzen. Der erste Prüfleiter kann das auch hier tun, mit dem Wiederherstellungscode, der beim Anlegen seines Kontos angezeigt wurde.</translation>
    </message>
    <message>
        <source>A supervisor shows it good samples, once.</source>
        <translation>Die Prüfleitung zeigt einmalig Gutmuster.</translation>
    </message>
    <message>
        <source>A supervisor signs the batch&apos;s report.</source>
        <translation>Die Prüfleitung signiert den Chargenbericht.</translation>
    </message>
    <message>
        <source>A supervisor teaches each design. Once one is taught, you can inspect.</source>
        <translation>Die Prüfleitung lernt jedes Motiv ein. Sobald eines eingelernt ist, können Sie prüfen.</translation>
    </message>
    <message>
        <source>A unit is one printed piece. It counts once, in the class of its worst defect. Each class is judged on the first n units of the sample; a critical defect on any inspected unit rejects the lot.</source>
        <translation>Ein Exemplar ist ein gedrucktes Stück. Es zählt einmal, in der Klasse seines schwersten Fehlers. Jede Klasse wird an den ersten n Exemplaren der Stichprobe beurteilt; ein kritischer Fehler an einem geprüften Exemplar führt zur Rückweisung.</translation>
    </message>
    <message>
        <source>A unit of this lot stays in the sample, however bad: rescan it or judge it.</source>
        <translation>Ein Exemplar dieses Loses bleibt in der Stichprobe, so schlecht es auch ist: neu scannen oder beurteilen.</translation>
    </message>
    <message>
        <source>A value has no heading. Put values that contain the delimiter in quotes.</source>
        <translation>Ein Wert hat keine Überschrift. Werte, die das Trennzeichen enthalten, in Anführungszeichen setzen.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>AQL</source>
        <translation>AQL</translation>
    </message>
    <message>
        <source>AQL {:g}</source>
        <translation>AQL {:g}</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Abandon batch {}</source>
        <translation>Charge {} aufgeben</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>About {} for this step</source>
        <translation>Etwa {} für diesen Schritt</translation>
    </message>
    <message>
        <source>About {} left</source>
        <translation>Noch etwa {}</translation>
    </message>
    <message>
        <source>Ac, the acceptance number, is how many defective units a class may have. Re, the rejection number, is the count from which the lot is rejected. AQL, the acceptance quality limit, is the share of defective units at which a lot usually still passes.</source>
        <translation>Ac, die Annahmezahl, nennt die zulässigen fehlerhaften Exemplare einer Klasse. Ab Re, der Rückweisezahl, wird das Los zurückgewiesen. AQL, die annehmbare Qualitätsgrenzlage, ist der Fehleranteil, bei dem ein Los meist noch besteht.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Konten</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>Acknowledge  A</source>
        <translation>Quittieren  A</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a defect to unit {}</source>
        <translation>Fehler zu Exemplar {} hinzufügen</translation>
    </message>
    <message>
        <source>Add a defect without drawing it…</source>
        <translation>Fehler ohne Einzeichnen hinzufügen…</translation>
    </message>
    <message>
        <source>Add a row for one kind</source>
        <translation>Zeile für eine Fehlerart</translation>
    </message>
    <message>
        <source>Add account…</source>
        <translation>Neues Konto…</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Konto anlegen</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add scans</source>
        <translation>Scans hinzufügen</translation>
    </message>
    <message>
        <source>After {} minutes</source>
        <translation>Nach {} Minuten</translation>
    </message>
    <message>
        <source>Agrees with</source>
        <translation>Stimmt überein mit</translation>
    </message>
    <message>
        <source>Aligning the samples</source>
        <translation>Muster werden ausgerichtet</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All batches</source>
        <translation>Alle Chargen</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Gesamter Zeitraum</translation>
    </message>
    <message>
        <source>All detectors</source>
        <translation>Alle Detektoren</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Bogen</translation>
    </message>
    <message>
        <source>All {:,} entries of the audit log, the tables and the stored files agree.</source>
        <translation>Alle {:,} Einträge des Auditprotokolls, die Tabellen und die gespeicherten Dateien stimmen überein.</translation>
    </message>
    <message>
        <source>All {:,} units of the lot were inspected.</source>
        <translation>Alle {:,} Exemplare des Loses wurden geprüft.</translation>
    </message>
    <message>
        <source>All {} units of the scan</source>
        <translation>Alle {} Exemplare des Scans</translation>
    </message>
    <message>
        <source>Already in the batch: {:,}.</source>
        <translation>Bereits in der Charge: {:,}.</translation>
    </message>
    <message>
        <source>Also defective in class {severity}: {units}. That class is judged on the first {size:,} units only, so this counts in class {counted_as}.</source>
        <translation>Ebenfalls fehlerhaft in Klasse „{severity}“: {units}. Diese Klasse wird nur anhand der ersten {size:,} Exemplare beurteilt, daher zählt dies in Klasse „{counted_as}“.</translation>
    </message>
    <message>
        <source>Also defective in class {severity}: {units}. That class is judged on the first {size:,} units only, so this does not affect the result.</source>
        <translation>Ebenfalls fehlerhaft in Klasse „{severity}“: {units}. Diese Klasse wird nur anhand der ersten {size:,} Exemplare beurteilt, daher bleibt das Ergebnis unberührt.</translation>
    </message>
    <message>
        <source>Also learn from false alarms ({}) and bites ({})</source>
        <translation>Auch aus Fehlalarmen ({}) und Fehlstellen ({}) lernen</translation>
    </message>
    <message>
        <source>Also teaches, edits rules, signs and manages accounts.</source>
        <translation>Lernt außerdem ein, ändert Regeln, signiert und verwaltet Konten.</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>Berichtigen</translation>
    </message>
    <message>
        <source>An accepted lot needs no concession. Release it.</source>
        <translation>Ein angenommenes Los braucht keine Sonderfreigabe. Bitte freigeben.</translation>
    </message>
    <message>
        <source>An area differs from the paper around it by {value:.1f}% (limit {upper_limit:.1f}%).</source>
        <translation>Ein Bereich weicht um {value:.1f}% vom umgebenden Papier ab (Grenze {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>An area must lie on the design&apos;s {width_mm:.1f} x {height_mm:.1f} mm.</source>
        <translation>Ein Bereich muss innerhalb der {width_mm:.1f} x {height_mm:.1f} mm des Motivs liegen.</translation>
    </message>
    <message>
        <source>An auditor traces any past defect.</source>
        <translation>Ein Auditor verfolgt jeden früheren Fehler zurück.</translation>
    </message>
    <message>
        <source>An entry belongs to the day on which it was made.</source>
        <translation>Ein Eintrag zählt zu dem Tag, an dem er entstand.</translation>
    </message>
    <message>
        <source>An inspector decides each finding.</source>
        <translation>Ein Prüfer entscheidet über jeden Befund.</translation>
    </message>
    <message>
        <source>An inspector may not void part of a sheet. Ask a supervisor.</source>
        <translation>Ein Prüfer darf keinen Teil eines Bogens annullieren. Bitte an die Prüfleitung wenden.</translation>
    </message>
    <message>
        <source>An override is a person&apos;s decision that could hide a defect.</source>
        <translation>Ein Eingriff ist die Entscheidung einer Person, die einen Fehler verdecken könnte.</translation>
    </message>
    <message>
        <source>An {role} may not {action}. Ask a supervisor.</source>
        <translation>Die Rolle „{role}“ darf nicht: {action}. Bitte an die Prüfleitung wenden.</translation>
    </message>
    <message>
        <source>Annex: each unit of the sample</source>
        <translation>Anhang: alle Exemplare der Stichprobe</translation>
    </message>
    <message>
        <source>Another batch is being inspected again. Let it finish first.</source>
        <translation>Eine andere Charge wird gerade erneut geprüft. Bitte das Ende abwarten.</translation>
    </message>
    <message>
        <source>Another defect</source>
        <translation>Anderer Fehler</translation>
    </message>
    <message>
        <source>Another workspace…</source>
        <translation>Anderer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Fehlerart</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Approve reduced inspection</source>
        <translation>Reduzierte Prüfung genehmigen</translation>
    </message>
    <message>
        <source>Approve reduced inspection…</source>
        <translation>Reduzierte Prüfung genehmigen…</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Genehmigt von</translation>
    </message>
    <message>
        <source>Approved by {}</source>
        <translation>Genehmigt von {}</translation>
    </message>
    <message>
        <source>Approved by {}.</source>
        <translation>Genehmigt von {}.</translation>
    </message>
    <message>
        <source>Approves this report and its disposition: {}.</source>
        <translation>Genehmigt diesen Bericht und seinen Verwendungsentscheid: {}.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Artwork</source>
        <translation>Druckvorlage</translation>
    </message>
    <message>
        <source>Artwork of the {}</source>
        <translation>Druckvorlage der {}</translation>
    </message>
    <message>
        <source>Artwork of the {}: {}</source>
        <translation>Druckvorlage der {}: {}</translation>
    </message>
    <message>
        <source>Artwork, as it prints</source>
        <translation>Druckvorlage, wie sie druckt</translation>
    </message>
    <message>
        <source>Artwork, as it would print</source>
        <translation>Druckvorlage, wie sie drucken würde</translation>
    </message>
    <message>
        <source>Artwork: {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>Druckvorlage: {file}, Seite {page}, SHA-256 {sha256}.</translation>
    </message>
    <message>
        <source>Artwork…</source>
        <translation>Druckvorlage…</translation>
    </message>
    <message>
        <source>As before, unless sorting has made it smaller</source>
        <translation>Wie zuvor, sofern nicht durch Sortieren verkleinert</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>Wie exportiert</translation>
    </message>
    <message>
        <source>As in recipe version {}</source>
        <translation>Wie in Rezeptversion {}</translation>
    </message>
    <message>
        <source>As reports show it</source>
        <translation>Wie er in Berichten erscheint</translation>
    </message>
    <message>
        <source>As taught: {}</source>
        <translation>Wie eingelernt: {}</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Ask {holders} to set your password, then sign in again. </source>
        <translation>Lassen Sie Ihr Passwort von {holders} setzen und melden Sie sich neu an. </translation>
    </message>
    <message>
        <source>At least {} characters, hard to guess</source>
        <translation>Mindestens {} Zeichen, schwer zu erraten</translation>
    </message>
    <message>
        <source>At this scale the unit measures {width_mm:.0f} x {height_mm:.0f} mm, but its long side must be {min_mm} to {max_mm} mm. Give the true resolution or width.</source>
        <translation>Bei diesem Maßstab misst das Exemplar {width_mm:.0f} x {height_mm:.0f} mm, die lange Seite muss aber {min_mm} bis {max_mm} mm betragen. Die tatsächliche Auflösung oder Breite angeben.</translation>
    </message>
    <message>
        <source>At {:.0f} dpi</source>
        <translation>Bei {:.0f} dpi</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Audit chain head, entry {}: {}</source>
        <translation>Kopf der Auditkette, Eintrag {}: {}</translation>
    </message>
    <message>
        <source>Audit entries {entry_id} to {id} have been deleted.</source>
        <translation>Die Auditeinträge {entry_id} bis {id} wurden gelöscht.</translation>
    </message>
    <message>
        <source>Audit entry {entry_id} changes {table} row {id} of a signed batch, which the program never does.</source>
        <translation>Auditeintrag {entry_id} ändert in {table} die Zeile {id} einer signierten Charge, was das Programm nie tut.</translation>
    </message>
    <message>
        <source>Audit entry {entry_id} is dated {timestamp}, before the previous entry&apos;s {previous_timestamp}: a station&apos;s clock was wrong.</source>
        <translation>Auditeintrag {entry_id} ist auf {timestamp} datiert, vor dem vorherigen Eintrag ({previous_timestamp}): Die Uhr einer Station ging falsch.</translation>
    </message>
    <message>
        <source>Audit entry {id} cannot be read.</source>
        <translation>Auditeintrag {id} ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Audit entry {id} has been edited or inserted: its hash does not match.</source>
        <translation>Auditeintrag {id} wurde geändert oder eingefügt: Sein Hash stimmt nicht.</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Auditprotokoll</translation>
    </message>
    <message>
        <source>Audit trail of this unit</source>
        <translation>Auditprotokoll dieses Exemplars</translation>
    </message>
    <message>
        <source>Awaits review</source>
        <translation>Noch zu bewerten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Jetzt sichern…</translation>
    </message>
    <message>
        <source>Backed up to {}, but stored files are left out ({:,}). {}</source>
        <translation>Nach {} gesichert, aber gespeicherte Dateien fehlen ({:,}). {}</translation>
    </message>
    <message>
        <source>Backed up to {}.</source>
        <translation>Nach {} gesichert.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sicherung läuft</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Datensicherung</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>Sicherungen (*.zip)</translation>
    </message>
    <message>
        <source>Barcode {field} {parameter}</source>
        <translation>Barcode {field}: {parameter}</translation>
    </message>
    <message>
        <source>Basler cameras need pypylon. Install qc-desktop[basler].</source>
        <translation>Basler-Kameras benötigen pypylon. Bitte qc-desktop[basler] installieren.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Batch conformity report</source>
        <translation>Konformitätsbericht der Charge</translation>
    </message>
    <message>
        <source>Batch {batch_name} already has the newest recipe. Teach or edit it first.</source>
        <translation>Charge {batch_name} hat bereits das neueste Rezept. Es zuerst neu einlernen oder bearbeiten.</translation>
    </message>
    <message>
        <source>Batch {batch_name} has no unit {number}. Check the number.</source>
        <translation>Charge {batch_name} hat kein Exemplar {number}. Die Nummer prüfen.</translation>
    </message>
    <message>
        <source>Batch {batch_name} was not opened with {field}={value_text}. Choose another batch name, or have a supervisor reinspect it with these expected values.</source>
        <translation>Charge {batch_name} wurde nicht mit {field}={value_text} angelegt. Einen anderen Chargennamen wählen oder sie von der Prüfleitung mit diesen Sollwerten erneut prüfen lassen.</translation>
    </message>
    <message>
        <source>Batch {batch}, revision {revision}: {result}, {disposition}, signed by {signed_by}.</source>
        <translation>Charge {batch}, Revision {revision}: {result}, {disposition}, signiert von {signed_by}.</translation>
    </message>
    <message>
        <source>Batch {name} has a lot size, so it is no screening. Submit it, or have a supervisor abandon it.</source>
        <translation>Charge {name} hat einen Losumfang und ist daher keine Sichtung. Vorlegen oder von der Prüfleitung aufgeben lassen.</translation>
    </message>
    <message>
        <source>Batch {name} has changed since you opened it. Look at it again.</source>
        <translation>Charge {name} hat sich geändert, seit Sie sie geöffnet haben. Bitte erneut ansehen.</translation>
    </message>
    <message>
        <source>Batch {name} has no finding {finding_id}. It may have been voided.</source>
        <translation>Charge {name} hat keinen Befund {finding_id}. Er wurde möglicherweise annulliert.</translation>
    </message>
    <message>
        <source>Batch {name} has no open conflict {conflict_id}.</source>
        <translation>Charge {name} hat keinen offenen Konflikt {conflict_id}.</translation>
    </message>
    <message>
        <source>Batch {name} has no reading {reading_id}.</source>
        <translation>Charge {name} hat keinen Lesewert {reading_id}.</translation>
    </message>
    <message>
        <source>Batch {name} has no revision {revision}. Its last is {other_revision}.</source>
        <translation>Charge {name} hat keine Revision {revision}. Die letzte ist {other_revision}.</translation>
    </message>
    <message>
        <source>Batch {name} has no scan {scan_id} that can be voided.</source>
        <translation>Charge {name} hat keinen annullierbaren Scan {scan_id}.</translation>
    </message>
    <message>
        <source>Batch {name} has {field} {stored_value}, not {value}. Choose another batch name, or correct that batch.</source>
        <translation>Charge {name} hat für „{field}“ den Wert {stored_value}, nicht {value}. Einen anderen Chargennamen wählen oder diese Charge korrigieren.</translation>
    </message>
    <message>
        <source>Batch {name} is inspected on one side only.</source>
        <translation>Charge {name} wird nur einseitig geprüft.</translation>
    </message>
    <message>
        <source>Batch {name} is of design {design}. Choose another batch name.</source>
        <translation>Charge {name} gehört zum Motiv {design}. Einen anderen Chargennamen wählen.</translation>
    </message>
    <message>
        <source>Batch {name} is open already.</source>
        <translation>Charge {name} ist bereits offen.</translation>
    </message>
    <message>
        <source>Batch {name} is {state}. {hint}</source>
        <translation>Charge {name} ist {state}. {hint}</translation>
    </message>
    <message>
        <source>Batch {name} or its design has changed meanwhile. Run this again.</source>
        <translation>Charge {name} oder ihr Motiv hat sich inzwischen geändert. Bitte wiederholen.</translation>
    </message>
    <message>
        <source>Batch {name} read as rejected on {time}. Later decisions changed that.</source>
        <translation>Charge {name} galt am {time} als zurückgewiesen. Spätere Entscheidungen haben das geändert.</translation>
    </message>
    <message>
        <source>Batch {source_name} expects a value of the field {missing}, which the newest recipe lacks. Give the expected values anew, or restore the field.</source>
        <translation>Charge {source_name} erwartet einen Wert für das Feld {missing}, das dem neuesten Rezept fehlt. Die Sollwerte neu angeben oder das Feld wiederherstellen.</translation>
    </message>
    <message>
        <source>Batch {}</source>
        <translation>Charge {}</translation>
    </message>
    <message>
        <source>Batch {} has no scan to replay.</source>
        <translation>Charge {} hat keinen Scan für einen Probelauf.</translation>
    </message>
    <message>
        <source>Batch {} is exported to {}.</source>
        <translation>Charge {} wurde nach {} exportiert.</translation>
    </message>
    <message>
        <source>Batch {} is in the file twice.</source>
        <translation>Charge {} steht zweimal in der Datei.</translation>
    </message>
    <message>
        <source>Batch {} is of design {}, not {}.</source>
        <translation>Charge {} gehört zum Motiv {}, nicht zu {}.</translation>
    </message>
    <message>
        <source>Batch {} is signed.</source>
        <translation>Charge {} ist signiert.</translation>
    </message>
    <message>
        <source>Batch {}: {}</source>
        <translation>Charge {}: {}</translation>
    </message>
    <message>
        <source>Batch, lot, design, press or customer</source>
        <translation>Charge, Los, Motiv, Maschine, Kunde</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Chargen</translation>
    </message>
    <message>
        <source>Batches appear here once an inspector has opened one.</source>
        <translation>Chargen erscheinen hier, sobald ein Prüfer eine angelegt hat.</translation>
    </message>
    <message>
        <source>Batches waiting for a signature: {}</source>
        <translation>Chargen, die auf die Signatur warten: {}</translation>
    </message>
    <message>
        <source>Before it can be submitted: {}</source>
        <translation>Vor dem Vorlegen: {}</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Fehlstelle</translation>
    </message>
    <message>
        <source>Bite probability</source>
        <translation>Wahrscheinlichkeit einer Fehlstelle</translation>
    </message>
    <message>
        <source>Bites by press, last month</source>
        <translation>Fehlstellen nach Maschine, letzter Monat</translation>
    </message>
    <message>
        <source>Blank areas not checked for missing content</source>
        <translation>Leere Flächen nicht auf fehlenden Inhalt geprüft</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Blinken</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Grenzfall</translation>
    </message>
    <message>
        <source>Both sides have a field &apos;{name}&apos;. Write front:{name} or back:{name}.</source>
        <translation>Beide Seiten haben ein Feld „{name}“. Schreibweise: front:{name} oder back:{name}.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>By default, for scans at {:.0f} dpi.</source>
        <translation>Standardmäßig für Scans mit {:.0f} dpi.</translation>
    </message>
    <message>
        <source>By the share of a large lot that is defective.</source>
        <translation>Nach dem Anteil fehlerhafter Exemplare in einem großen Los.</translation>
    </message>
    <message>
        <source>By the software&apos;s verdict: {fit:,} fit, {suspect:,} suspect, {uninspectable:,} uninspectable.</source>
        <translation>Nach dem Urteil der Software: {fit:,} in Ordnung, {suspect:,} verdächtig, {uninspectable:,} nicht prüfbar.</translation>
    </message>
    <message>
        <source>By {}</source>
        <translation>Von {}</translation>
    </message>
    <message>
        <source>By {}: {}</source>
        <translation>Von {}: {}</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.txt)</source>
        <translation>CSV-Dateien (*.csv *.txt)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Capture when a unit lies still</source>
        <translation>Aufnehmen, sobald ein Exemplar ruhig liegt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer)</source>
        <translation>Zertifikate (*.pem *.crt *.cer)</translation>
    </message>
    <message>
        <source>Certificates (*.pem)</source>
        <translation>Zertifikate (*.pem)</translation>
    </message>
    <message>
        <source>Certificates with keys (*.p12 *.pfx *.pem)</source>
        <translation>Zertifikate mit Schlüssel (*.p12 *.pfx *.pem)</translation>
    </message>
    <message>
        <source>Chance of acceptance under normal inspection</source>
        <translation>Annahmewahrscheinlichkeit bei normaler Prüfung</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>verb</comment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>Passwort ändern…</translation>
    </message>
    <message>
        <source>Change role…</source>
        <translation>Rolle ändern…</translation>
    </message>
    <message>
        <source>Change the role of {}</source>
        <translation>Rolle von {} ändern</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>Eigenes Passwort ändern</translation>
    </message>
    <message>
        <source>Changed severities</source>
        <translation>Umgestuft</translation>
    </message>
    <message>
        <source>Changed the expected value of {} from {}, as in batch {}, to {}</source>
        <translation>Sollwert von {} geändert: von {}, wie in Charge {}, auf {}</translation>
    </message>
    <message>
        <source>Changes to the record</source>
        <translation>Änderungen der Aufzeichnung</translation>
    </message>
    <message>
        <source>Changes, newest first: {}</source>
        <translation>Änderungen, neueste zuerst: {}</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Character {position} of the field {field} is displaced.</source>
        <translation>Zeichen {position} des Feldes {field} ist versetzt.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check a report</source>
        <translation>Bericht prüfen</translation>
    </message>
    <message>
        <source>Check a report…</source>
        <translation>Bericht prüfen…</translation>
    </message>
    <message>
        <source>Check a signature</source>
        <translation>Signatur prüfen</translation>
    </message>
    <message>
        <source>Check a signature…</source>
        <translation>Signatur prüfen…</translation>
    </message>
    <message>
        <source>Check digit</source>
        <translation>Prüfziffer</translation>
    </message>
    <message>
        <source>Check for set-off and scumming.</source>
        <translation>Auf Abliegen und Tonen prüfen.</translation>
    </message>
    <message>
        <source>Check for stains, and check the lighting.</source>
        <translation>Auf Flecken prüfen und die Beleuchtung prüfen.</translation>
    </message>
    <message>
        <source>Check its ink feed and pressure.</source>
        <translation>Farbführung und Druckbeistellung prüfen.</translation>
    </message>
    <message>
        <source>Check that ink.</source>
        <translation>Diese Farbe prüfen.</translation>
    </message>
    <message>
        <source>Check the blanket and the dampening.</source>
        <translation>Gummituch und Feuchtung prüfen.</translation>
    </message>
    <message>
        <source>Check the cutter.</source>
        <translation>Schneidemaschine prüfen.</translation>
    </message>
    <message>
        <source>Check the grippers, the blanket and the drying.</source>
        <translation>Greifer, Gummituch und Trocknung prüfen.</translation>
    </message>
    <message>
        <source>Check the inks and the paper.</source>
        <translation>Farben und Papier prüfen.</translation>
    </message>
    <message>
        <source>Check the plates for wear and filling in.</source>
        <translation>Platten auf Abnutzung und Zusetzen prüfen.</translation>
    </message>
    <message>
        <source>Check the print of the code.</source>
        <translation>Druck des Codes prüfen.</translation>
    </message>
    <message>
        <source>Check the unit&apos;s size, and the zones that were carried over.</source>
        <translation>Die Größe des Exemplars und die übernommenen Zonen prüfen.</translation>
    </message>
    <message>
        <source>Check the unit&apos;s size: every limit in mm rests on it.</source>
        <translation>Die Größe des Exemplars prüfen: Jeder Grenzwert in mm beruht darauf.</translation>
    </message>
    <message>
        <source>Checked on the unit itself: nothing there</source>
        <translation>Am Exemplar selbst geprüft: nichts vorhanden</translation>
    </message>
    <message>
        <source>Checking the audit log</source>
        <translation>Auditprotokoll wird geprüft</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Checking the reports</source>
        <translation>Berichte werden geprüft</translation>
    </message>
    <message>
        <source>Checking the samples</source>
        <translation>Muster werden geprüft</translation>
    </message>
    <message>
        <source>Checking the tables</source>
        <translation>Tabellen werden geprüft</translation>
    </message>
    <message>
        <source>Checks not performed, because the recipe was taught without them: {checks}.</source>
        <translation>Nicht ausgeführte Prüfungen, da das Rezept ohne sie eingelernt wurde: {checks}.</translation>
    </message>
    <message>
        <source>Choose New batch, or drop scans here.</source>
        <translation>„Neue Charge“ wählen oder Scans hier ablegen.</translation>
    </message>
    <message>
        <source>Choose a device.</source>
        <translation>Bitte ein Gerät wählen.</translation>
    </message>
    <message>
        <source>Choose a folder outside the workspace.</source>
        <translation>Einen Ordner außerhalb des Arbeitsbereichs wählen.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose a scanner or camera…</source>
        <translation>Scanner oder Kamera wählen…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the new workspace</source>
        <translation>Leeren Ordner für den neuen Arbeitsbereich wählen</translation>
    </message>
    <message>
        <source>Choose an entry to see all it wrote.</source>
        <translation>Einen Eintrag wählen, um alle seine Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>Choose another filter or another sheet on the left.</source>
        <translation>Links einen anderen Filter oder Bogen wählen.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose others.</source>
        <translation>Bitte andere wählen.</translation>
    </message>
    <message>
        <source>Choose the batch to export first.</source>
        <translation>Zuerst die zu exportierende Charge wählen.</translation>
    </message>
    <message>
        <source>Choose the dates</source>
        <translation>Zeitraum wählen</translation>
    </message>
    <message>
        <source>Choose the example bites</source>
        <translation>Beispiel-Fehlstellen wählen</translation>
    </message>
    <message>
        <source>Choose the good samples</source>
        <translation>Gutmuster wählen</translation>
    </message>
    <message>
        <source>Choose the good samples, the artwork or both.</source>
        <translation>Bitte die Gutmuster, die Druckvorlage oder beides wählen.</translation>
    </message>
    <message>
        <source>Choose the logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Choose the report and the works&apos; certificate.</source>
        <translation>Bitte den Bericht und das Zertifikat der Druckerei wählen.</translation>
    </message>
    <message>
        <source>Choose what is to happen to the lot.</source>
        <translation>Bitte wählen, was mit dem Los geschehen soll.</translation>
    </message>
    <message>
        <source>Choose what the unit shows.</source>
        <translation>Bitte wählen, was das Exemplar zeigt.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class of defect</source>
        <translation>Fehlerklasse</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Filter zurücksetzen</translation>
    </message>
    <message>
        <source>Clear: high attention</source>
        <translation>Klar: hoher Fokus</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Click a batch to open it.</source>
        <translation>Zum Öffnen auf eine Charge klicken.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close screening</source>
        <translation>Sichtung abschließen</translation>
    </message>
    <message>
        <source>Close screening {}</source>
        <translation>Sichtung {} abschließen</translation>
    </message>
    <message>
        <source>Close screening…</source>
        <translation>Sichtung abschließen…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour zones and detail are not checked. Areas that the artwork leaves blank are not checked for missing content, such as a code, unless a caption or placeholder marks it or another unit of the batch has it.</source>
        <translation>Farbzonen und Detail werden nicht geprüft. Flächen, die in der Druckvorlage leer sind, werden nicht auf fehlenden Inhalt wie einen Code geprüft, außer eine Beschriftung oder ein Platzhalter kennzeichnet ihn oder ein anderes Exemplar der Charge trägt ihn.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare the first units or sheet of a job with the approved artwork.</source>
        <translation>Die ersten Exemplare oder den ersten Bogen eines Auftrags mit der freigegebenen Druckvorlage vergleichen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Comparing the print with the artwork</source>
        <translation>Druck wird mit der Druckvorlage verglichen</translation>
    </message>
    <message>
        <source>Comparing the samples</source>
        <translation>Muster werden verglichen</translation>
    </message>
    <message>
        <source>Compute device</source>
        <translation>Recheneinheit</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Confirm  ↵</source>
        <translation>Bestätigen  ↵</translation>
    </message>
    <message>
        <source>Confirm as</source>
        <translation>Bestätigen als</translation>
    </message>
    <message>
        <source>Confirm as proposed</source>
        <translation>Wie vorgeschlagen bestätigen</translation>
    </message>
    <message>
        <source>Confirm as {}</source>
        <translation>Als {} bestätigen</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Confirmed defects</source>
        <translation>Bestätigte Fehler</translation>
    </message>
    <message>
        <source>Confirmed defects ({:,})</source>
        <translation>Bestätigte Fehler ({:,})</translation>
    </message>
    <message>
        <source>Confirmed defects graded lower: {:,}.</source>
        <translation>Niedriger eingestufte bestätigte Fehler: {:,}.</translation>
    </message>
    <message>
        <source>Confirmed defects that version {version} loses or downgrades: {loss_count}. Look at each, then accept that number or change the draft.</source>
        <translation>Bestätigte Fehler, die Version {version} übersieht oder herabstuft: {loss_count}. Jeden ansehen, dann diese Anzahl akzeptieren oder den Entwurf ändern.</translation>
    </message>
    <message>
        <source>Confirmed defects: {:,}</source>
        <translation>Bestätigte Fehler: {:,}</translation>
    </message>
    <message>
        <source>Confirmed earlier by {}</source>
        <translation>Zuvor bestätigt von {}</translation>
    </message>
    <message>
        <source>Confirmed findings</source>
        <translation>Bestätigte Befunde</translation>
    </message>
    <message>
        <source>Confirmed, but tolerated ({:,})</source>
        <translation>Bestätigt, aber toleriert ({:,})</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Conflicts to settle: {units}.</source>
        <translation>Zu klärende Konflikte: {units}.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>Regelkarte</translation>
    </message>
    <message>
        <source>Control charts belong to one design. Name a design or a batch.</source>
        <translation>Regelkarten gehören zu einem Motiv. Ein Motiv oder eine Charge angeben.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy {}</source>
        <translation>{} kopieren</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Correct a misread sample to teach its characters.</source>
        <translation>Ein falsch gelesenes Muster korrigieren, um seine Zeichen einzulernen.</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Correct its register against plate 1.</source>
        <translation>Ihren Passer zu Platte 1 korrigieren.</translation>
    </message>
    <message>
        <source>Correct the lot size of {}</source>
        <translation>Losumfang von {} korrigieren</translation>
    </message>
    <message>
        <source>Correct the lot size…</source>
        <translation>Losumfang korrigieren…</translation>
    </message>
    <message>
        <source>Corrected the reading of {field} from {value} to {other_value}</source>
        <translation>Lesewert von {field} korrigiert: {value} zu {other_value}</translation>
    </message>
    <message>
        <source>Could not replace {target}: it is open in another program, or read-only. Close it there, or choose another name.</source>
        <translation>{target} konnte nicht ersetzt werden: Die Datei ist in einem anderen Programm geöffnet oder schreibgeschützt. Dort schließen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>Could not write {path}: {strerror}. Check that the folder exists, is writable and has free space.</source>
        <translation>{path} konnte nicht geschrieben werden: {strerror}. Prüfen, ob der Ordner existiert, beschreibbar ist und freien Platz hat.</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Mitzählen</translation>
    </message>
    <message>
        <source>Count · cumulative share</source>
        <translation>Anzahl · kumulierter Anteil</translation>
    </message>
    <message>
        <source>Cpk and Ppk compare the room left to the nearer limit with the variation: Cpk from one sheet or loose unit to the next, Ppk over the whole sample. Higher is better, and {:.2f} is a common requirement. The limits are those of the recipe. These figures do not decide the lot&apos;s result.</source>
        <translation>Cpk und Ppk setzen den Abstand zur näheren Grenze ins Verhältnis zur Streuung: Cpk von einem Bogen oder Einzelexemplar zum nächsten, Ppk über die ganze Stichprobe. Höher ist besser; {:.2f} ist eine übliche Forderung. Die Grenzen stammen aus dem Rezept. Diese Kennzahlen entscheiden nicht über das Ergebnis des Loses.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Create the first account</source>
        <translation>Erstes Konto anlegen</translation>
    </message>
    <message>
        <source>Create the first account…</source>
        <translation>Erstes Konto anlegen…</translation>
    </message>
    <message>
        <source>Critical defects</source>
        <translation>Kritische Fehler</translation>
    </message>
    <message>
        <source>Critical defects, last 30 days</source>
        <translation>Kritische Fehler, letzte 30 Tage</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Aktuelles Passwort</translation>
    </message>
    <message>
        <source>Custom plan</source>
        <translation>Eigener Plan</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Customers check signed reports with this certificate: {}, valid until {}. Its SHA-256 begins {}.</source>
        <translation>Kunden prüfen signierte Berichte mit diesem Zertifikat: {}, gültig bis {}. Sein SHA-256 beginnt mit {}.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Cut checked on all edges</source>
        <translation>Schnitt an allen Kanten geprüft</translation>
    </message>
    <message>
        <source>Cut checked on only {count:.0f} of 4 edges</source>
        <translation>Schnitt nur an {count:.0f} von 4 Kanten geprüft</translation>
    </message>
    <message>
        <source>Cut not checked</source>
        <translation>Schnitt nicht geprüft</translation>
    </message>
    <message>
        <source>Cutting out the reviewed bites</source>
        <translation>Bewertete Fehlstellen werden ausgeschnitten</translation>
    </message>
    <message>
        <source>Cutting out the reviewed false alarms</source>
        <translation>Bewertete Fehlalarme werden ausgeschnitten</translation>
    </message>
    <message>
        <source>Cutting out the reviewed good units</source>
        <translation>Bewertete gute Exemplare werden ausgeschnitten</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>ENTWURF</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Dashed: control limits · Red: tolerance · ◆ signal · ✕ out of tolerance</source>
        <translation>Gestrichelt: Eingriffsgrenzen · Rot: Toleranz · ◆ Signal · ✕ außer Toleranz</translation>
    </message>
    <message>
        <source>Database password</source>
        <translation>Datenbankpasswort</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Decide a recurring defect</source>
        <translation>Über wiederkehrenden Fehler entscheiden</translation>
    </message>
    <message>
        <source>Decide this sheet…</source>
        <translation>Bogen entscheiden…</translation>
    </message>
    <message>
        <source>Decide {} of {}</source>
        <translation>{} von {} entscheiden</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden von</translation>
    </message>
    <message>
        <source>Decided by {}</source>
        <translation>Entschieden von {}</translation>
    </message>
    <message>
        <source>Decided by {}: {}</source>
        <translation>Entschieden von {}: {}</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Defect map</source>
        <translation>Fehlerkarte</translation>
    </message>
    <message>
        <source>Defect map: {}</source>
        <translation>Fehlerkarte: {}</translation>
    </message>
    <message>
        <source>Defect rate</source>
        <translation>Fehleranteil</translation>
    </message>
    <message>
        <source>Defective</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Defective units at each position of {}, and their worst class. Rows and columns are counted from the top left of the front.</source>
        <translation>Fehlerhafte Exemplare je Position ({}) und ihre schwerste Klasse. Reihen und Spalten zählen von der linken oberen Ecke der Vorderseite.</translation>
    </message>
    <message>
        <source>Defective units flagged</source>
        <translation>Gemeldete fehlerhafte Exemplare</translation>
    </message>
    <message>
        <source>Defective units found</source>
        <translation>Fehlerhafte Exemplare</translation>
    </message>
    <message>
        <source>Defective units, by their worst class: {:,} critical, {:,} major, {:,} minor.</source>
        <translation>Fehlerhafte Exemplare nach schwerster Klasse: {:,} kritisch, {:,} Hauptfehler, {:,} Nebenfehler.</translation>
    </message>
    <message>
        <source>Defective: {:,} of {:,} units</source>
        <translation>Fehlerhaft: {:,} von {:,} Exemplaren</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Defects were found beyond the sample, so give a reason for the release.</source>
        <translation>Außerhalb der Stichprobe wurden Fehler gefunden. Die Freigabe braucht daher eine Begründung.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Zeile löschen</translation>
    </message>
    <message>
        <source>Delete the chosen area</source>
        <translation>Gewählten Bereich löschen</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Design {} is now named {}. Use that design, or choose another name.</source>
        <translation>Das Motiv {} heißt jetzt {}. Dieses Motiv verwenden oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Feinzeichnung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Details of the batch</source>
        <translation>Angaben zur Charge</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Die line</source>
        <translation>Stanzkontur</translation>
    </message>
    <message>
        <source>Difference {number} was rejected, which is final. Teach again.</source>
        <translation>Abweichung {number} wurde endgültig abgelehnt. Neu einlernen.</translation>
    </message>
    <message>
        <source>Differences ({})…</source>
        <translation>Abweichungen ({})…</translation>
    </message>
    <message>
        <source>Differences from the artwork to accept or reject: {count}.</source>
        <translation>Anzunehmende oder abzulehnende Abweichungen von der Druckvorlage: {count}.</translation>
    </message>
    <message>
        <source>Different units, scanned as batches will be: 20 or more, or fewer for a short job.</source>
        <translation>Verschiedene Exemplare, gescannt wie später die Chargen: mindestens 20, bei Kleinauflagen auch weniger.</translation>
    </message>
    <message>
        <source>Digital signature</source>
        <translation>Digitale Signatur</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard draft version {}</source>
        <translation>Entwurfsversion {} verwerfen</translation>
    </message>
    <message>
        <source>Discard draft…</source>
        <translation>Entwurf verwerfen…</translation>
    </message>
    <message>
        <source>Discarded by {}</source>
        <translation>Verworfen von {}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss  D</source>
        <translation>Verwerfen  D</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Dismissed as no defect ({:,})</source>
        <translation>Als kein Fehler verworfen ({:,})</translation>
    </message>
    <message>
        <source>Dismissed findings</source>
        <translation>Verworfene Befunde</translation>
    </message>
    <message>
        <source>Dismissed findings that you approved as good: {}</source>
        <translation>Verworfene Befunde, die Sie als gut bestätigt haben: {}</translation>
    </message>
    <message>
        <source>Dismissed findings, last 7 days</source>
        <translation>Verworfene Befunde, letzte 7 Tage</translation>
    </message>
    <message>
        <source>Dismissed findings: {:,}</source>
        <translation>Verworfene Befunde: {:,}</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Verwendungsentscheid</translation>
    </message>
    <message>
        <source>Distinct sheets</source>
        <translation>Verschiedene Bogen</translation>
    </message>
    <message>
        <source>Do so when production is irregular or delayed, or for any other doubt.</source>
        <translation>Angezeigt bei unregelmäßiger oder verzögerter Produktion und bei jedem anderen Zweifel.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Dublieren</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Draft version {} of {}</source>
        <translation>Entwurfsversion {} von {}</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drag a box around the defect</source>
        <translation>Einen Rahmen um den Fehler ziehen</translation>
    </message>
    <message>
        <source>Drag on the design to draw a zone. Whatever no zone covers is zone B.</source>
        <translation>Zum Zeichnen einer Zone auf dem Motiv ziehen. Was keine Zone abdeckt, ist Zone B.</translation>
    </message>
    <message>
        <source>Drag round one line of text or one barcode to add a field.</source>
        <translation>Für ein neues Feld einen Rahmen um eine Textzeile oder einen Barcode ziehen.</translation>
    </message>
    <message>
        <source>Draw  M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Draw a missed defect</source>
        <translation>Übersehenen Fehler einzeichnen</translation>
    </message>
    <message>
        <source>Draw an area</source>
        <translation>Bereich zeichnen</translation>
    </message>
    <message>
        <source>Drawing example bites</source>
        <translation>Beispiel-Fehlstellen werden erzeugt</translation>
    </message>
    <message>
        <source>Drawing the artwork…</source>
        <translation>Druckvorlage wird dargestellt…</translation>
    </message>
    <message>
        <source>Drifting</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Drop scans or folders here</source>
        <translation>Scans oder Ordner hier ablegen</translation>
    </message>
    <message>
        <source>Drop the approved PDF here</source>
        <translation>Freigegebenes PDF hier ablegen</translation>
    </message>
    <message>
        <source>Drop the good samples or the artwork here</source>
        <translation>Gutmuster oder Druckvorlage hier ablegen</translation>
    </message>
    <message>
        <source>Drop the scans here, or add them afterwards</source>
        <translation>Scans hier ablegen oder später hinzufügen</translation>
    </message>
    <message>
        <source>Dropped by {}: {}</source>
        <translation>Entfernt von {}: {}</translation>
    </message>
    <message>
        <source>Dropped without inspection: {names}</source>
        <translation>Ohne Prüfung entfernt: {names}</translation>
    </message>
    <message>
        <source>Dropped {zones} of the version before, whose print was not found again. Draw the zones anew.</source>
        <translation>Aus der Vorversion entfallen: {zones}, da das Druckbild dort nicht wiedergefunden wurde. Die Zonen neu zeichnen.</translation>
    </message>
    <message>
        <source>Dust area</source>
        <translation>Staubfläche</translation>
    </message>
    <message>
        <source>Dust or a fibre on the scanner, not on the unit</source>
        <translation>Staub oder Faser auf dem Scanner, nicht auf dem Exemplar</translation>
    </message>
    <message>
        <source>Dust specks</source>
        <translation>Staubkörner</translation>
    </message>
    <message>
        <source>Dust streak</source>
        <translation>Staubstreifen</translation>
    </message>
    <message>
        <source>Each appears as soon as it is in.</source>
        <translation>Jedes erscheint, sobald es vorliegt.</translation>
    </message>
    <message>
        <source>Each detector&apos;s own maps and figures (I)</source>
        <translation>Karten und Werte der einzelnen Detektoren (I)</translation>
    </message>
    <message>
        <source>Each dot is a good sample that nothing was trained on. A higher sensitivity finds fainter marks, and gives inspectors more false alarms to dismiss.</source>
        <translation>Jeder Punkt ist ein Gutmuster, mit dem nicht trainiert wurde. Eine höhere Empfindlichkeit findet schwächere Spuren, bringt den Prüfern aber mehr Fehlalarme.</translation>
    </message>
    <message>
        <source>Each sheet</source>
        <translation>Jeder Bogen</translation>
    </message>
    <message>
        <source>Each unit is left of its expected print. Tick only what belongs together.</source>
        <translation>Jedes Exemplar steht links neben seinem Solldruck. Nur Zusammengehöriges markieren.</translation>
    </message>
    <message>
        <source>Each unit is left of its expected print. Tick only what is good print: the recipe will stop finding it. A unit is learned only if all its findings are ticked.</source>
        <translation>Jedes Exemplar steht links neben seinem Solldruck. Nur guten Druck markieren: Das Rezept wird ihn nicht mehr melden. Ein Exemplar wird nur gelernt, wenn alle seine Befunde markiert sind.</translation>
    </message>
    <message>
        <source>Each would be a false alarm</source>
        <translation>Jedes wäre ein Fehlalarm</translation>
    </message>
    <message>
        <source>Edges checked</source>
        <translation>Geprüfte Kanten</translation>
    </message>
    <message>
        <source>Edit press, shift and order…</source>
        <translation>Maschine, Schicht und Auftrag ändern…</translation>
    </message>
    <message>
        <source>Edits to a design&apos;s rules are not saved yet, and will be lost.</source>
        <translation>Änderungen an den Regeln eines Motivs sind noch nicht gespeichert und gehen verloren.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Engraving the specimen</source>
        <translation>Musternote wird graviert</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Enter the customer&apos;s name.</source>
        <translation>Bitte den Namen des Kunden eingeben.</translation>
    </message>
    <message>
        <source>Entry {:,}</source>
        <translation>Eintrag {:,}</translation>
    </message>
    <message>
        <source>Estimated grade</source>
        <translation>Geschätzter Grad</translation>
    </message>
    <message>
        <source>Every change to the records, in a chain that shows tampering</source>
        <translation>Jede Änderung der Aufzeichnungen, in einer Kette, die Manipulationen zeigt</translation>
    </message>
    <message>
        <source>Every difference is accepted. Next, approve the draft.</source>
        <translation>Alle Abweichungen sind akzeptiert. Als Nächstes den Entwurf genehmigen.</translation>
    </message>
    <message>
        <source>Every scan of a batch restores these, with automatic corrections off.</source>
        <translation>Jeder Scan einer Charge stellt diese Werte wieder her, ohne automatische Korrekturen.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Example bites</source>
        <translation>Beispiel-Fehlstellen</translation>
    </message>
    <message>
        <source>Example bites (optional)</source>
        <translation>Beispiel-Fehlstellen (optional)</translation>
    </message>
    <message>
        <source>Excess paper</source>
        <translation>Papierüberstand</translation>
    </message>
    <message>
        <source>Exit demo</source>
        <translation>Demo-Ende</translation>
    </message>
    <message>
        <source>Expect about {rate:.0%} of good units to read as suspect. That rests on {held_out_count} held-out samples, so it may well be {max_rate:.0%}.</source>
        <translation>Etwa {rate:.0%} der guten Exemplare werden als verdächtig gelten. Das beruht auf {held_out_count} zurückgehaltenen Mustern, es können also durchaus {max_rate:.0%} sein.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Soll</translation>
    </message>
    <message>
        <source>Expected false alarms</source>
        <translation>Erwartete Fehlalarme</translation>
    </message>
    <message>
        <source>Expected print</source>
        <translation>Solldruck</translation>
    </message>
    <message>
        <source>Expected {}</source>
        <translation>Sollwert {}</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export batch {}</source>
        <translation>Charge {} exportieren</translation>
    </message>
    <message>
        <source>Export batch…</source>
        <translation>Charge exportieren…</translation>
    </message>
    <message>
        <source>Export certificate</source>
        <translation>Zertifikat exportieren</translation>
    </message>
    <message>
        <source>Export certificate…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the current recipe</source>
        <translation>Aktuelles Rezept exportieren</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>Export the severity table</source>
        <translation>Fehlerklassentabelle exportieren</translation>
    </message>
    <message>
        <source>Exported {} to {}. Its fingerprint is {}.</source>
        <translation>{} nach {} exportiert. Der Fingerabdruck ist {}.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Exposure is good: the highlights are at {level} of 255.</source>
        <translation>Belichtung gut: Die Lichter liegen bei {level} von 255.</translation>
    </message>
    <message>
        <source>Fails from (Re)</source>
        <translation>Rückweisung ab (Re)</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>False alarms were not measured: that needs 20 good samples. The smallest defects below were measured with simulated print and scanner noise.</source>
        <translation>Fehlalarme wurden nicht gemessen: Dafür sind 20 Gutmuster nötig. Die kleinsten Fehler unten wurden mit simuliertem Druck- und Scannerrauschen gemessen.</translation>
    </message>
    <message>
        <source>Faults found: {:,}. Keep the workspace as it is, and restore a backup.</source>
        <translation>Gefundene Fehler: {:,}. Den Arbeitsbereich unverändert aufbewahren und eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files handed in but not inspected</source>
        <translation>Übergebene, aber nicht geprüfte Dateien</translation>
    </message>
    <message>
        <source>Files inspected: {:,}.</source>
        <translation>Geprüfte Dateien: {:,}.</translation>
    </message>
    <message>
        <source>Files still wait in batch {name}. Inspect or drop them first.</source>
        <translation>In Charge {name} warten noch Dateien. Diese zuerst prüfen oder entfernen.</translation>
    </message>
    <message>
        <source>Files that were handed in and are not inspected yet: {:,}.</source>
        <translation>Übergebene, noch nicht geprüfte Dateien: {:,}.</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Filter by a bar or a place</source>
        <translation>Nach Balken oder Stelle filtern</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a batch</source>
        <translation>Charge suchen</translation>
    </message>
    <message>
        <source>Find a serial number</source>
        <translation>Seriennummer suchen</translation>
    </message>
    <message>
        <source>Find a serial number…</source>
        <translation>Seriennummer suchen…</translation>
    </message>
    <message>
        <source>Finding the barcodes</source>
        <translation>Barcodes werden gesucht</translation>
    </message>
    <message>
        <source>Finding the text that varies</source>
        <translation>Variabler Text wird gesucht</translation>
    </message>
    <message>
        <source>Finding {finding_id} is not a dismissed finding that can be learned as good.</source>
        <translation>Befund {finding_id} ist kein verworfener Befund, der als gut gelernt werden kann.</translation>
    </message>
    <message>
        <source>Finding {finding_id} is {max_severity}. To dismiss or downgrade it, give a reason.</source>
        <translation>Befund {finding_id} hat die Klasse „{max_severity}“. Zum Verwerfen oder Herabstufen eine Begründung angeben.</translation>
    </message>
    <message>
        <source>Finding {finding_id}, a {peak} {kind}, {outcome}</source>
        <translation>Befund {finding_id}, {kind} ({peak}), {outcome}</translation>
    </message>
    <message>
        <source>Finding {}, by {}</source>
        <translation>Befund {}, Quelle: {}</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings at the same place</source>
        <translation>Befunde an derselben Stelle</translation>
    </message>
    <message>
        <source>Findings not yet reviewed ({:,})</source>
        <translation>Noch nicht bewertete Befunde ({:,})</translation>
    </message>
    <message>
        <source>Findings on sheet {}</source>
        <translation>Befunde auf Bogen {}</translation>
    </message>
    <message>
        <source>Findings that await review</source>
        <translation>Noch zu bewertende Befunde</translation>
    </message>
    <message>
        <source>Findings that await review: {:,}</source>
        <translation>Noch zu bewertende Befunde: {:,}</translation>
    </message>
    <message>
        <source>Findings that await review: {n:,}.</source>
        <translation>Noch zu bewertende Befunde: {n:,}.</translation>
    </message>
    <message>
        <source>Findings to review</source>
        <translation>Zu bewertende Befunde</translation>
    </message>
    <message>
        <source>Findings written to {}: {:,}.</source>
        <translation>Nach {} geschriebene Befunde: {:,}.</translation>
    </message>
    <message>
        <source>Finds areas that differ by more than the good samples differed.</source>
        <translation>Findet Bereiche, die stärker abweichen als die Gutmuster untereinander.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>First a supervisor teaches a design from good samples or its artwork.</source>
        <translation>Zuerst lernt die Prüfleitung ein Motiv mit Gutmustern oder seiner Druckvorlage ein.</translation>
    </message>
    <message>
        <source>First article</source>
        <translation>Erstmuster</translation>
    </message>
    <message>
        <source>First article…</source>
        <translation>Erstmuster…</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>Erstes Exemplar</translation>
    </message>
    <message>
        <source>First-article report</source>
        <translation>Erstmusterprüfbericht</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>An Breite anpassen</translation>
    </message>
    <message>
        <source>Fit, but close to the threshold, and not looked at yet: {:,}.</source>
        <translation>In Ordnung, aber nahe der Schwelle und noch nicht angesehen: {:,}.</translation>
    </message>
    <message>
        <source>Five lots accepted in a row return it to normal. Five rejections stop inspection.</source>
        <translation>Fünf angenommene Lose in Folge führen zurück zur normalen Prüfung. Fünf Rückweisungen setzen die Prüfung aus.</translation>
    </message>
    <message>
        <source>Focus {:.1f} (best so far {:.1f})</source>
        <translation>Schärfe {:.1f} (bisher beste {:.1f})</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Ordner mit Scans</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>For a customer…</source>
        <translation>Je Kunde…</translation>
    </message>
    <message>
        <source>For a key that is lost or compromised. Afterwards, set every other account&apos;s password, and send your customers the new certificate. Signed reports stay valid.</source>
        <translation>Für einen verlorenen oder kompromittierten Schlüssel. Danach die Passwörter aller anderen Konten setzen und den Kunden das neue Zertifikat senden. Signierte Berichte bleiben gültig.</translation>
    </message>
    <message>
        <source>For a lot of</source>
        <translation>Für ein Los von</translation>
    </message>
    <message>
        <source>For a network scanner, type escl: and its address.</source>
        <translation>Für einen Netzwerkscanner escl: und seine Adresse eingeben.</translation>
    </message>
    <message>
        <source>For the head of each report</source>
        <translation>Für den Kopf jedes Berichts</translation>
    </message>
    <message>
        <source>For this draft only. Signing uses the language in Settings.</source>
        <translation>Nur für diesen Entwurf. Beim Signieren gilt die Sprache aus den Einstellungen.</translation>
    </message>
    <message>
        <source>For this station, from the next start. A GPU&apos;s verdicts have not been compared with the CPU&apos;s.</source>
        <translation>Für diese Station, ab dem nächsten Start. Die Urteile einer GPU wurden nicht mit denen der CPU verglichen.</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>Passwort vergessen?</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found 9 times in 10</source>
        <translation>In 9 von 10 Fällen gefunden</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden von</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>From here on, pair each scan with its other neighbour</source>
        <translation>Ab hier jeden Scan mit seinem anderen Nachbarn paaren</translation>
    </message>
    <message>
        <source>From only {} sheets or loose units, the indices are rough estimates.</source>
        <translation>Bei nur {} Bogen oder Einzelexemplaren sind die Indizes grobe Schätzungen.</translation>
    </message>
    <message>
        <source>From the order</source>
        <translation>Aus dem Auftrag</translation>
    </message>
    <message>
        <source>From {}: {:,} of {:,} units, {:.2f}%</source>
        <translation>Ab {}: {:,} von {:,} Exemplaren, {:.2f} %</translation>
    </message>
    <message>
        <source>Front-to-back register was measured on {:,} of {}, and was at most {:.1f} mm.</source>
        <translation>Das Register zwischen Vorder- und Rückseite wurde an {:,} gemessen (Stichprobe: {}) und betrug höchstens {:.1f} mm.</translation>
    </message>
    <message>
        <source>Front-to-back register was not measured.</source>
        <translation>Das Register zwischen Vorder- und Rückseite wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>Fronts and backs are paired by the order of scanning. If a back and the next front were both left out, two units may have been taken for one.</source>
        <translation>Vorder- und Rückseiten werden nach der Scanreihenfolge gepaart. Wurden eine Rückseite und die nächste Vorderseite ausgelassen, können zwei Exemplare als eines gelten.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Vollständiger Name</translation>
    </message>
    <message>
        <source>Further defects were found beyond the sample: see below.</source>
        <translation>Außerhalb der Stichprobe wurden weitere Fehler gefunden: siehe unten.</translation>
    </message>
    <message>
        <source>GS1 element {element}</source>
        <translation>GS1-Element {element}</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>German and Italian are translated by a language model.</source>
        <translation>Deutsch und Italienisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Give a reason for the disposition &apos;{disposition}&apos;.</source>
        <translation>Für den Verwendungsentscheid „{disposition}“ eine Begründung angeben.</translation>
    </message>
    <message>
        <source>Give the design a name.</source>
        <translation>Bitte dem Motiv einen Namen geben.</translation>
    </message>
    <message>
        <source>Give the unit&apos;s width or the resolution.</source>
        <translation>Bitte die Breite des Exemplars oder die Auflösung angeben.</translation>
    </message>
    <message>
        <source>Give them up…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Give up the waiting files</source>
        <translation>Wartende Dateien entfernen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Go to batches</source>
        <translation>Zu den Chargen</translation>
    </message>
    <message>
        <source>Good samples</source>
        <translation>Gutmuster</translation>
    </message>
    <message>
        <source>Good samples learned</source>
        <translation>Gelernte Gutmuster</translation>
    </message>
    <message>
        <source>Good samples that the {side} was taught from: {count}. With so few, its smallest defects were measured with simulated noise, and its false alarms were not measured.</source>
        <translation>Gutmuster, mit denen die {side} eingelernt wurde: {count}. Bei so wenigen wurden die kleinsten Fehler mit simuliertem Rauschen und die Fehlalarme gar nicht gemessen.</translation>
    </message>
    <message>
        <source>Good units flagged</source>
        <translation>Gemeldete gute Exemplare</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Grades run from 4 (A) to 0 (F). They are not those of a calibrated verifier.</source>
        <translation>Die Grade reichen von 4 (A) bis 0 (F). Sie stammen nicht von einem kalibrierten Prüfgerät.</translation>
    </message>
    <message>
        <source>Gutter mark</source>
        <translation>Spur im Steg</translation>
    </message>
    <message>
        <source>Gutters not checked</source>
        <translation>Stege nicht geprüft</translation>
    </message>
    <message>
        <source>Handed in, to inspect or drop: {files}.</source>
        <translation>Übergeben, zu prüfen oder zu entfernen: {files}.</translation>
    </message>
    <message>
        <source>Handling mark, made after sampling</source>
        <translation>Handhabungsspur, nach der Entnahme entstanden</translation>
    </message>
    <message>
        <source>Hash {}</source>
        <translation>Hash {}</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Held out, for the thresholds</source>
        <translation>Für die Schwellen zurückgehalten</translation>
    </message>
    <message>
        <source>Held-out samples flagged</source>
        <translation>Gemeldete Kontrollmuster</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hours between checks</source>
        <translation>Stunden zwischen Kontrollen</translation>
    </message>
    <message>
        <source>How many units did it show?</source>
        <translation>Wie viele Exemplare zeigte er?</translation>
    </message>
    <message>
        <source>How the units were inspected</source>
        <translation>Wie die Exemplare geprüft wurden</translation>
    </message>
    <message>
        <source>I attest that the sample was drawn at random</source>
        <translation>Ich bestätige, dass die Stichprobe zufällig gezogen wurde</translation>
    </message>
    <message>
        <source>I have looked at the confirmed defects that are lost or downgraded ({}).</source>
        <translation>Ich habe die bestätigten Fehler angesehen, die übersehen oder herabgestuft werden ({}).</translation>
    </message>
    <message>
        <source>I have put it somewhere safe</source>
        <translation>Ich habe ihn sicher verwahrt</translation>
    </message>
    <message>
        <source>If a side was never scanned, use Rescan instead.</source>
        <translation>Wurde eine Seite nie gescannt, stattdessen „Neu scannen“ verwenden.</translation>
    </message>
    <message>
        <source>If constant</source>
        <translation>Falls konstant</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Ignored, so that no defect there is found: {}.</source>
        <translation>Ignoriert, sodass dort kein Fehler gefunden wird: {}.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>CSV importieren…</translation>
    </message>
    <message>
        <source>Import a recipe</source>
        <translation>Rezept importieren</translation>
    </message>
    <message>
        <source>Import a severity table</source>
        <translation>Fehlerklassentabelle importieren</translation>
    </message>
    <message>
        <source>Import certificate</source>
        <translation>Zertifikat importieren</translation>
    </message>
    <message>
        <source>Import certificate…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import orders…</source>
        <translation>Aufträge importieren…</translation>
    </message>
    <message>
        <source>Import {}</source>
        <translation>{} importieren</translation>
    </message>
    <message>
        <source>Imported {}. Check that the sender&apos;s fingerprint is {}.</source>
        <translation>{} importiert. Prüfen, ob der Fingerabdruck des Absenders {} lautet.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Beherrscht</translation>
    </message>
    <message>
        <source>Ink {number} is {value:.1f} CIEDE2000 from its usual colour (limit {upper_limit:.1f}).</source>
        <translation>Farbe {number} weicht um {value:.1f} CIEDE2000 vom üblichen Farbton ab (Grenze {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>Ink {} colour</source>
        <translation>Farbton der Farbe {}</translation>
    </message>
    <message>
        <source>Inspect again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Inspect again…</source>
        <translation>Erneut prüfen…</translation>
    </message>
    <message>
        <source>Inspect batch {} again</source>
        <translation>Charge {} erneut prüfen</translation>
    </message>
    <message>
        <source>Inspect or drop the {files} still waiting.</source>
        <translation>Noch in Wartestellung: {files}. Prüfen oder entfernen.</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>Prüfung läuft</translation>
    </message>
    <message>
        <source>Inspecting the new scan of unit {}…</source>
        <translation>Neuer Scan von Exemplar {} wird geprüft…</translation>
    </message>
    <message>
        <source>Inspecting {}</source>
        <translation>{} wird geprüft</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Inspection for {severity} defects is not reduced.</source>
        <translation>Die Prüfung für die Klasse „{severity}“ ist nicht reduziert.</translation>
    </message>
    <message>
        <source>Inspection is {strictness} ({classes}), because {reason}.</source>
        <translation>Die Prüfung ist {strictness} ({classes}). Grund: {reason}.</translation>
    </message>
    <message>
        <source>Inspection level</source>
        <translation>Prüfniveau</translation>
    </message>
    <message>
        <source>Inspection of this design is stopped until corrective action is recorded.</source>
        <translation>Die Prüfung dieses Motivs ist ausgesetzt, bis eine Korrekturmaßnahme erfasst ist.</translation>
    </message>
    <message>
        <source>Inspection of {design} is not stopped, so there is nothing to resume.</source>
        <translation>Die Prüfung von {design} ist nicht ausgesetzt, es gibt also nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>It applies at once.</source>
        <translation>Gilt sofort.</translation>
    </message>
    <message>
        <source>It becomes read-only, and keeps its report. A supervisor can reopen it.</source>
        <translation>Sie wird schreibgeschützt und behält ihren Bericht. Die Prüfleitung kann sie wieder öffnen.</translation>
    </message>
    <message>
        <source>It belongs to another lot</source>
        <translation>Es gehört zu einem anderen Los</translation>
    </message>
    <message>
        <source>It can be submitted as rejected once no side or file is missing.</source>
        <translation>Sie kann als zurückgewiesen vorgelegt werden, sobald keine Seite und keine Datei mehr fehlt.</translation>
    </message>
    <message>
        <source>It counts as confirmed, under your name.</source>
        <translation>Er gilt als bestätigt, unter Ihrem Namen.</translation>
    </message>
    <message>
        <source>It does not fill the sample.</source>
        <translation>Es zählt nicht zum Stichprobenumfang.</translation>
    </message>
    <message>
        <source>It does not show the design that the others show.</source>
        <translation>Es zeigt nicht das Motiv der anderen.</translation>
    </message>
    <message>
        <source>It goes on record</source>
        <translation>Wird dokumentiert</translation>
    </message>
    <message>
        <source>It goes on the report</source>
        <translation>Erscheint im Bericht</translation>
    </message>
    <message>
        <source>It goes to a supervisor for signature, and can no longer be changed.</source>
        <translation>Sie geht zur Signatur an die Prüfleitung und kann nicht mehr geändert werden.</translation>
    </message>
    <message>
        <source>It has a mark that the other samples lack.</source>
        <translation>Es hat eine Spur, die den anderen Mustern fehlt.</translation>
    </message>
    <message>
        <source>It has been altered since it was signed.</source>
        <translation>Er wurde nach dem Signieren verändert.</translation>
    </message>
    <message>
        <source>It has more cells than the first row. Write decimals with a point.</source>
        <translation>Sie hat mehr Zellen als die erste Zeile. Dezimalzahlen mit Punkt schreiben.</translation>
    </message>
    <message>
        <source>It has no digital signature: it is a draft, a reprinted or altered copy, or older than the works&apos; certificate.</source>
        <translation>Er hat keine digitale Signatur: Er ist ein Entwurf, eine neu gedruckte oder veränderte Kopie oder älter als das Zertifikat der Druckerei.</translation>
    </message>
    <message>
        <source>It is a supervisor&apos;s. From now on, everybody signs in.</source>
        <translation>Es ist ein Prüfleiterkonto. Ab jetzt melden sich alle an.</translation>
    </message>
    <message>
        <source>It is damaged or altered, or it is not a PDF.</source>
        <translation>Er ist beschädigt, verändert oder kein PDF.</translation>
    </message>
    <message>
        <source>It is not a unit of this lot</source>
        <translation>Es ist kein Exemplar dieses Loses</translation>
    </message>
    <message>
        <source>It is read from the files, where they state it.</source>
        <translation>Er wird aus den Dateien gelesen, sofern sie ihn angeben.</translation>
    </message>
    <message>
        <source>It is still within tolerance.</source>
        <translation>Noch innerhalb der Toleranz.</translation>
    </message>
    <message>
        <source>It learns a design from good samples, and finds what differs.</source>
        <translation>Es lernt ein Motiv aus Gutmustern und findet, was abweicht.</translation>
    </message>
    <message>
        <source>It must be submitted again.</source>
        <translation>Sie muss erneut vorgelegt werden.</translation>
    </message>
    <message>
        <source>It overlaps another unit.</source>
        <translation>Es überlappt ein anderes Exemplar.</translation>
    </message>
    <message>
        <source>It repeats another scan</source>
        <translation>Er wiederholt einen anderen Scan</translation>
    </message>
    <message>
        <source>It repeats {sample}.</source>
        <translation>Es wiederholt {sample}.</translation>
    </message>
    <message>
        <source>It restores your password and the signing key. Your old code stops working.</source>
        <translation>Er stellt Ihr Passwort und den Signaturschlüssel wieder her. Ihr alter Code wird ungültig.</translation>
    </message>
    <message>
        <source>It sets a new password if you forget yours. It works once, and is not shown again.</source>
        <translation>Damit setzen Sie ein neues Passwort, falls Sie Ihres vergessen. Er gilt einmal und wird nicht wieder angezeigt.</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>Es zeigt</translation>
    </message>
    <message>
        <source>It signs reports from now on. Export it afterwards for your customers.</source>
        <translation>Es signiert ab jetzt die Berichte. Exportieren Sie es anschließend für Ihre Kunden.</translation>
    </message>
    <message>
        <source>It stays as it was taught.</source>
        <translation>Sie bleibt wie eingelernt.</translation>
    </message>
    <message>
        <source>It stays under Versions, where it can be restored.</source>
        <translation>Er bleibt unter „Versionen“ und lässt sich dort wiederherstellen.</translation>
    </message>
    <message>
        <source>It was kept: check that it is good.</source>
        <translation>Es wurde behalten: Bitte prüfen, ob es gut ist.</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>Es wurde ausgeschlossen.</translation>
    </message>
    <message>
        <source>It was not signed in this workspace: it is a draft, altered, or from elsewhere.</source>
        <translation>Er wurde nicht in diesem Arbeitsbereich signiert: Er ist ein Entwurf, verändert oder fremder Herkunft.</translation>
    </message>
    <message>
        <source>It was not signed with this certificate.</source>
        <translation>Er wurde nicht mit diesem Zertifikat signiert.</translation>
    </message>
    <message>
        <source>Its batches and switching follow. Signed reports keep the old name.</source>
        <translation>Chargen und Verfahrenswechsel folgen. Signierte Berichte behalten den alten Namen.</translation>
    </message>
    <message>
        <source>Its front first. A back can follow.</source>
        <translation>Zuerst die Vorderseite. Eine Rückseite kann folgen.</translation>
    </message>
    <message>
        <source>Its pairing was changed by {}.</source>
        <translation>Die Paarung wurde von {} geändert.</translation>
    </message>
    <message>
        <source>Its signature does not match the certificate.</source>
        <translation>Seine Signatur passt nicht zum Zertifikat.</translation>
    </message>
    <message>
        <source>Its signed report is kept, and stamped SUPERSEDED.</source>
        <translation>Ihr signierter Bericht bleibt erhalten und wird als ÜBERHOLT gekennzeichnet.</translation>
    </message>
    <message>
        <source>Its stored scans are inspected under the design&apos;s newest recipe, as a new batch that replaces this one. The findings need review again.</source>
        <translation>Ihre gespeicherten Scans werden mit dem neuesten Rezept des Motivs geprüft, als neue Charge, die diese ersetzt. Die Befunde sind erneut zu bewerten.</translation>
    </message>
    <message>
        <source>Its taught sides, zones, sensitivity, severity table and plan become a draft. The versions in between stay on record.</source>
        <translation>Ihre eingelernten Seiten, Zonen, Empfindlichkeit, Fehlerklassentabelle und ihr Plan werden zum Entwurf. Die Versionen dazwischen bleiben dokumentiert.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join it with the {} of unit {}</source>
        <translation>Verbinden mit: {} von Exemplar {}</translation>
    </message>
    <message>
        <source>Join the workspace</source>
        <translation>Dem Arbeitsbereich beitreten</translation>
    </message>
    <message>
        <source>Judge by eye…</source>
        <translation>Visuell beurteilen…</translation>
    </message>
    <message>
        <source>Judge unit {} by eye</source>
        <translation>Exemplar {} visuell beurteilen</translation>
    </message>
    <message>
        <source>Judged an uninspectable scan by eye</source>
        <translation>Nicht prüfbaren Scan visuell beurteilt</translation>
    </message>
    <message>
        <source>Judged by eye</source>
        <translation>Visuell beurteilt</translation>
    </message>
    <message>
        <source>Judged by eye by {}.</source>
        <translation>Visuell beurteilt von {}.</translation>
    </message>
    <message>
        <source>Keep entry {:,}&apos;s hash elsewhere. If the log is rewritten, it will differ:</source>
        <translation>Den Hash von Eintrag {:,} an anderer Stelle aufbewahren. Wird das Protokoll umgeschrieben, weicht er ab:</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Key: {}</source>
        <translation>Taste: {}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Lapsed: a scan was voided.</source>
        <translation>Hinfällig: Ein Scan wurde annulliert.</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Last {} days</source>
        <translation>Letzte {} Tage</translation>
    </message>
    <message>
        <source>Last: unit {}, {} {}</source>
        <translation>Zuletzt: Exemplar {}, {} {}</translation>
    </message>
    <message>
        <source>Later checks are measured against this scan, so the glass must be clean.</source>
        <translation>Spätere Kontrollen werden an diesem Scan gemessen, das Glas muss also sauber sein.</translation>
    </message>
    <message>
        <source>Latest {:,} points</source>
        <translation>Letzte {:,} Punkte</translation>
    </message>
    <message>
        <source>Layer {}</source>
        <translation>Ebene {}</translation>
    </message>
    <message>
        <source>Layers and inks</source>
        <translation>Ebenen und Farben</translation>
    </message>
    <message>
        <source>Learn the ticked</source>
        <translation>Markierte lernen</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Learned from the artwork alone, with no samples.</source>
        <translation>Allein aus der Druckvorlage gelernt, ohne Muster.</translation>
    </message>
    <message>
        <source>Learned from {training_count} good samples and {example_bite_count} example bites.</source>
        <translation>Aus {training_count} Gutmustern und {example_bite_count} Beispiel-Fehlstellen gelernt.</translation>
    </message>
    <message>
        <source>Learned print</source>
        <translation>Gelernter Druck</translation>
    </message>
    <message>
        <source>Learning the plates in colour</source>
        <translation>Platten werden in Farbe gelernt</translation>
    </message>
    <message>
        <source>Learning the samples&apos; spread</source>
        <translation>Streuung der Muster wird gelernt</translation>
    </message>
    <message>
        <source>Learns an invented banknote and inspects a batch of 20, some with planted defects, for you to review. It takes a few minutes, in a workspace of its own.</source>
        <translation>Lernt eine erfundene Banknote und prüft eine Charge von 20 Stück, einige mit eingebauten Fehlern, die Sie bewerten können. Das dauert einige Minuten, in einem eigenen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>Leave the password out of the database&apos;s address: it is asked for.</source>
        <translation>Das Passwort nicht in die Datenbankadresse schreiben: Es wird abgefragt.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Left out ({})</source>
        <translation>Ausgeschlossen ({})</translation>
    </message>
    <message>
        <source>Left out {sample}: {message}</source>
        <translation>{sample} ausgeschlossen: {message}</translation>
    </message>
    <message>
        <source>Left: the sample. Right: the expected print.</source>
        <translation>Links: das Muster. Rechts: der Solldruck.</translation>
    </message>
    <message>
        <source>Left: the unit, with the contour. Right: the expected print, except for a value that was read.</source>
        <translation>Links: das Exemplar mit der Kontur. Rechts: der Solldruck, außer bei einem gelesenen Wert.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lets a supervisor sign a batch that they reviewed themselves. Every report signed while this is on says so.</source>
        <translation>Erlaubt der Prüfleitung, eine selbst bewertete Charge zu signieren. Jeder in dieser Zeit signierte Bericht vermerkt das.</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Level {}</source>
        <translation>Niveau {}</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Limit of the cut</source>
        <translation>Schnitttoleranz</translation>
    </message>
    <message>
        <source>Limits and Cpk are rough below {n} points.</source>
        <translation>Unter {n} Punkten sind Grenzen und Cpk nur grob.</translation>
    </message>
    <message>
        <source>Limits and Cpk need {n} sheets or loose units.</source>
        <translation>Grenzen und Cpk brauchen {n} Bogen oder Einzelexemplare.</translation>
    </message>
    <message>
        <source>Limits must not be negative, nor fall from minor to major to critical.</source>
        <translation>Grenzwerte dürfen nicht negativ sein und von Nebenfehler über Hauptfehler zu kritisch nicht sinken.</translation>
    </message>
    <message>
        <source>Limits of this inspection</source>
        <translation>Grenzen dieser Prüfung</translation>
    </message>
    <message>
        <source>Line {line_number} of the severity table: {error}</source>
        <translation>Zeile {line_number} der Fehlerklassentabelle: {error}</translation>
    </message>
    <message>
        <source>Line {}: {}</source>
        <translation>Zeile {}: {}</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>Liste…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Lock this computer when idle</source>
        <translation>Diesen Computer bei Inaktivität sperren</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Look at the dismissed findings first, and name those to learn as good with --as-good, or give &apos;--as-good none&apos;.</source>
        <translation>Zuerst die verworfenen Befunde ansehen und die als gut zu lernenden mit --as-good nennen, oder „--as-good none“ angeben.</translation>
    </message>
    <message>
        <source>Look at the physical unit. It keeps its place in the sample.</source>
        <translation>Das Exemplar selbst ansehen. Es behält seinen Platz in der Stichprobe.</translation>
    </message>
    <message>
        <source>Looks for a doubled or set-off image.</source>
        <translation>Sucht nach dubliertem oder abgelegtem Druck.</translation>
    </message>
    <message>
        <source>Looks for marks between the units of an uncut sheet.</source>
        <translation>Sucht nach Spuren zwischen den Nutzen eines ungeschnittenen Bogens.</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Lot size</source>
        <translation>Losumfang</translation>
    </message>
    <message>
        <source>Lot {lot} is still in work as batch {name}. Finish that batch, or have a supervisor abandon it.</source>
        <translation>Los {lot} ist noch als Charge {name} in Arbeit. Diese Charge abschließen oder von der Prüfleitung aufgeben lassen.</translation>
    </message>
    <message>
        <source>Lot {} was inspected as batch {} of design {}. Resubmit that batch.</source>
        <translation>Los {} wurde als Charge {} des Motivs {} geprüft. Diese Charge wiedervorstellen.</translation>
    </message>
    <message>
        <source>Lots accepted in a row</source>
        <translation>In Folge angenommene Lose</translation>
    </message>
    <message>
        <source>Low Cpk</source>
        <translation>Niedriger Cpk</translation>
    </message>
    <message>
        <source>Lowest to highest</source>
        <translation>Minimum bis Maximum</translation>
    </message>
    <message>
        <source>Made with {}. The records are tamper-evident: check this file against them with &apos;qc-desktop verify FILE&apos;.</source>
        <translation>Erstellt mit {}. Manipulationen der Aufzeichnungen sind erkennbar: Diese Datei lässt sich mit „qc-desktop verify DATEI“ dagegen prüfen.</translation>
    </message>
    <message>
        <source>Major</source>
        <comment>narrow button</comment>
        <translation>Haupt</translation>
    </message>
    <message>
        <source>Major defects</source>
        <translation>Hauptfehler</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Mean {mean} · Tolerance {tolerance} · Cpk {cpk} · Ppk {ppk} · Out of tolerance: {outside:,} of {total:,} units. Each point is a sheet&apos;s mean, or a loose unit.</source>
        <translation>Mittelwert {mean} · Toleranz {tolerance} · Cpk {cpk} · Ppk {ppk} · Außer Toleranz: {outside:,} von {total:,} Exemplaren. Jeder Punkt ist ein Bogenmittel oder ein Einzelexemplar.</translation>
    </message>
    <message>
        <source>Mean {}. Each point is the share of a batch&apos;s units with a matching finding.</source>
        <translation>Mittelwert {}. Jeder Punkt ist der Anteil der Exemplare einer Charge mit passendem Befund.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Measurements are of recipe version {shown}. Taught or set differently, and charted separately: version {others}.</source>
        <translation>Die Messwerte gehören zu Rezeptversion {shown}. Anders eingelernt oder eingestellt und getrennt dargestellt: Version {others}.</translation>
    </message>
    <message>
        <source>Measures blotchiness in even areas.</source>
        <translation>Misst die Wolkigkeit gleichmäßiger Flächen.</translation>
    </message>
    <message>
        <source>Measures how far each ink&apos;s plate is displaced from the others.</source>
        <translation>Misst den Versatz jeder Druckplatte gegenüber den anderen.</translation>
    </message>
    <message>
        <source>Measures soft stains and tape.</source>
        <translation>Misst weiche Flecken und Klebeband.</translation>
    </message>
    <message>
        <source>Measures the colour of each ink.</source>
        <translation>Misst den Farbton jeder Druckfarbe.</translation>
    </message>
    <message>
        <source>Measures the colour of the whole unit.</source>
        <translation>Misst die Farbe des ganzen Exemplars.</translation>
    </message>
    <message>
        <source>Measures the sharpness of fine lines.</source>
        <translation>Misst die Schärfe feiner Linien.</translation>
    </message>
    <message>
        <source>Measures the unit&apos;s size, margins and edges.</source>
        <translation>Misst Größe, Ränder und Kanten des Exemplars.</translation>
    </message>
    <message>
        <source>Measures whether each plate printed too weakly or too heavily.</source>
        <translation>Misst, ob eine Platte zu schwach oder zu kräftig gedruckt hat.</translation>
    </message>
    <message>
        <source>Measuring the smallest defects found</source>
        <translation>Kleinste erkennbare Fehler werden gemessen</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>Mildest: the margin.</source>
        <translation>Am mildesten: der Rand.</translation>
    </message>
    <message>
        <source>Minimum grade</source>
        <translation>Mindestgrad</translation>
    </message>
    <message>
        <source>Minor</source>
        <comment>narrow button</comment>
        <translation>Neben</translation>
    </message>
    <message>
        <source>Minor defects</source>
        <translation>Nebenfehler</translation>
    </message>
    <message>
        <source>Missed defects now found: {:,}.</source>
        <translation>Jetzt gefundene, zuvor übersehene Fehler: {:,}.</translation>
    </message>
    <message>
        <source>Missing paper</source>
        <translation>Fehlendes Papier</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Weitere Aktionen</translation>
    </message>
    <message>
        <source>More for this batch</source>
        <translation>Mehr zu dieser Charge</translation>
    </message>
    <message>
        <source>More for this unit</source>
        <translation>Mehr zu diesem Exemplar</translation>
    </message>
    <message>
        <source>Most of a zone differs from the expected print by {value:.1f} levels or more (limit {upper_limit:.1f}).</source>
        <translation>Der Großteil einer Zone weicht um mindestens {value:.1f} Stufen vom Solldruck ab (Grenze {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>Mottle</source>
        <translation>Wolkigkeit</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Navigieren</translation>
    </message>
    <message>
        <source>NOT RELEASED</source>
        <translation>NICHT FREIGEGEBEN</translation>
    </message>
    <message>
        <source>NOT RELEASED: no supervisor has signed yet.</source>
        <translation>NICHT FREIGEGEBEN: Die Prüfleitung hat noch nicht signiert.</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA-GPU</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name two units: the one with the front and the one with the back.</source>
        <translation>Zwei Exemplare angeben: das mit der Vorderseite und das mit der Rückseite.</translation>
    </message>
    <message>
        <source>Near {:g} mm across, {:g} mm down</source>
        <translation>Nahe {:g} mm von links, {:g} mm von oben</translation>
    </message>
    <message>
        <source>Needed to lower a major or critical finding</source>
        <translation>Nötig, um einen Hauptfehler oder kritischen Befund herabzustufen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>New baseline</source>
        <translation>Neue Referenzmessung</translation>
    </message>
    <message>
        <source>New batch</source>
        <translation>Neue Charge</translation>
    </message>
    <message>
        <source>New batches get version {} until it is approved.</source>
        <translation>Bis zur Genehmigung erhalten neue Chargen Version {}.</translation>
    </message>
    <message>
        <source>New batches take a smaller sample for {} defects. Approve it only while production is at a steady rate.</source>
        <translation>Neue Chargen erhalten für die Klasse „{}“ eine kleinere Stichprobe. Nur bei gleichmäßig laufender Produktion genehmigen.</translation>
    </message>
    <message>
        <source>New batch…</source>
        <translation>Neue Charge…</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>Neues Motiv</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>New recovery code</source>
        <translation>Neuer Wiederherstellungscode</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>Neuer Wiederherstellungscode…</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuere</translation>
    </message>
    <message>
        <source>Newer page</source>
        <translation>Neuere Seite</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next filter</source>
        <translation>Nächster Filter</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>Nächster Bogen</translation>
    </message>
    <message>
        <source>Next to review</source>
        <translation>Nächster zu bewertender</translation>
    </message>
    <message>
        <source>No GPU is found. It needs an NVIDIA driver and torch&apos;s CUDA build.</source>
        <translation>Keine GPU gefunden. Nötig sind ein NVIDIA-Treiber und die CUDA-Version von torch.</translation>
    </message>
    <message>
        <source>No area was examined</source>
        <translation>Kein Bereich untersucht</translation>
    </message>
    <message>
        <source>No area was ignored.</source>
        <translation>Kein Bereich wurde ignoriert.</translation>
    </message>
    <message>
        <source>No batch matches. Change the search.</source>
        <translation>Keine Charge passt. Die Suche ändern.</translation>
    </message>
    <message>
        <source>No batch opens until a version is approved.</source>
        <translation>Bis eine Version genehmigt ist, lässt sich keine Charge anlegen.</translation>
    </message>
    <message>
        <source>No batch to sign</source>
        <translation>Keine Charge zu signieren</translation>
    </message>
    <message>
        <source>No batch was opened from {}. {}</source>
        <translation>Aus {} wurde keine Charge angelegt. {}</translation>
    </message>
    <message>
        <source>No batch yet</source>
        <translation>Noch keine Charge</translation>
    </message>
    <message>
        <source>No batches</source>
        <translation>Keine Chargen</translation>
    </message>
    <message>
        <source>No bite or false alarm has been reviewed on the {side} of {design}. Teach without reviewed units.</source>
        <translation>Auf der {side} von {design} wurden keine Fehlstellen oder Fehlalarme bewertet. Ohne bewertete Exemplare einlernen.</translation>
    </message>
    <message>
        <source>No check yet</source>
        <translation>Noch keine Kontrolle</translation>
    </message>
    <message>
        <source>No conflict between units was found.</source>
        <translation>Es wurde kein Konflikt zwischen Exemplaren gefunden.</translation>
    </message>
    <message>
        <source>No content is checked.</source>
        <translation>Es wird kein Inhalt geprüft.</translation>
    </message>
    <message>
        <source>No defect</source>
        <translation>Kein Fehler</translation>
    </message>
    <message>
        <source>No defect is found in an ignored area. Every report lists it.</source>
        <translation>In einem ignorierten Bereich wird kein Fehler gefunden. Jeder Bericht führt ihn auf.</translation>
    </message>
    <message>
        <source>No defect matches</source>
        <translation>Kein Fehler passt</translation>
    </message>
    <message>
        <source>No defect was confirmed.</source>
        <translation>Es wurde kein Fehler bestätigt.</translation>
    </message>
    <message>
        <source>No design has been taught</source>
        <translation>Noch kein Motiv eingelernt</translation>
    </message>
    <message>
        <source>No difference from the artwork was confirmed.</source>
        <translation>Es wurde keine Abweichung von der Druckvorlage bestätigt.</translation>
    </message>
    <message>
        <source>No difference from the samples was found.</source>
        <translation>Es wurde keine Abweichung von den Mustern gefunden.</translation>
    </message>
    <message>
        <source>No difference was confirmed, but the supervisor rejected the first article.</source>
        <translation>Es wurde keine Abweichung bestätigt, aber die Prüfleitung hat das Erstmuster zurückgewiesen.</translation>
    </message>
    <message>
        <source>No entry matches. Try another batch or person.</source>
        <translation>Kein Eintrag passt. Eine andere Charge oder Person wählen.</translation>
    </message>
    <message>
        <source>No error has been logged on this computer.</source>
        <translation>Auf diesem Computer wurde kein Fehler protokolliert.</translation>
    </message>
    <message numerus="yes">
        <source>No field was read on {n:,} scan judged by eye.</source>
        <comment>No field was read on {n:,} scans judged by eye.</comment>
        <translation>
            <numerusform>Auf {n:,} visuell beurteilten Scan wurde kein Feld gelesen.</numerusform>
            <numerusform>Auf {n:,} visuell beurteilten Scans wurde kein Feld gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Kein Befund</translation>
    </message>
    <message>
        <source>No finding is decided yet.</source>
        <translation>Noch über keinen Befund entschieden.</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>Noch kein Verlauf</translation>
    </message>
    <message>
        <source>No image was found in {searched_paths}. Choose a folder that holds scans.</source>
        <translation>In {searched_paths} wurde kein Bild gefunden. Einen Ordner mit Scans wählen.</translation>
    </message>
    <message>
        <source>No index is given, as it needs {} sheets or loose units.</source>
        <translation>Es wird kein Index angegeben, da er {} Bogen oder Einzelexemplare braucht.</translation>
    </message>
    <message>
        <source>No inspected unit has this whole value.</source>
        <translation>Kein geprüftes Exemplar hat genau diesen Wert.</translation>
    </message>
    <message>
        <source>No layer or ink is switched off.</source>
        <translation>Keine Ebene oder Farbe ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>No limits yet</source>
        <translation>Noch keine Grenzen</translation>
    </message>
    <message>
        <source>No lot has been decided yet.</source>
        <translation>Noch über kein Los entschieden.</translation>
    </message>
    <message>
        <source>No lot of this design is accepted until you record corrective action.</source>
        <translation>Kein Los dieses Motivs wird angenommen, bis Sie eine Korrekturmaßnahme erfassen.</translation>
    </message>
    <message>
        <source>No matching batch has recipe version {version}.</source>
        <translation>Keine passende Charge hat Rezeptversion {version}.</translation>
    </message>
    <message>
        <source>No measurements are stored for these batches.</source>
        <translation>Für diese Chargen sind keine Messwerte gespeichert.</translation>
    </message>
    <message>
        <source>No outline</source>
        <translation>Keine Kontur</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>No result differs.</source>
        <translation>Kein Ergebnis weicht ab.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>No row has all of the headings batch, design and lot_size.</source>
        <translation>Keine Zeile enthält alle Überschriften batch, design und lot_size.</translation>
    </message>
    <message>
        <source>No sample was left out.</source>
        <translation>Kein Muster wurde ausgeschlossen.</translation>
    </message>
    <message>
        <source>No scan of the opposite side follows unit {unit}, so nothing shifts.</source>
        <translation>Auf Exemplar {unit} folgt kein Scan der Gegenseite, also verschiebt sich nichts.</translation>
    </message>
    <message>
        <source>No single batch is named like &apos;{}&apos;. Choose one from the list.</source>
        <translation>„{}“ bezeichnet keine Charge eindeutig. Eine aus der Liste wählen.</translation>
    </message>
    <message>
        <source>No size was found 9 times in 10</source>
        <translation>Keine Größe wurde in 9 von 10 Fällen gefunden</translation>
    </message>
    <message>
        <source>No stored batch was replayed.</source>
        <translation>Keine gespeicherte Charge war im Probelauf.</translation>
    </message>
    <message>
        <source>No such file waits in {name}. It may have been inspected.</source>
        <translation>In {name} wartet keine solche Datei. Sie wurde vielleicht schon geprüft.</translation>
    </message>
    <message>
        <source>No supervisor has signed this report.</source>
        <translation>Dieser Bericht ist nicht von der Prüfleitung signiert.</translation>
    </message>
    <message>
        <source>No unit has been compared with the artwork yet.</source>
        <translation>Noch kein Exemplar wurde mit der Druckvorlage verglichen.</translation>
    </message>
    <message>
        <source>No units were inspected in these batches.</source>
        <translation>In diesen Chargen wurden keine Exemplare geprüft.</translation>
    </message>
    <message>
        <source>No {}</source>
        <translation>Keine {}</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>number</comment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>None held out</source>
        <translation>Keine zurückgehalten</translation>
    </message>
    <message>
        <source>None here. Any decision but a plain confirmation is listed as an override.</source>
        <translation>Hier keine. Jede Entscheidung außer einer einfachen Bestätigung wird als Eingriff aufgeführt.</translation>
    </message>
    <message>
        <source>None is accepted</source>
        <translation>Keiner ist zulässig</translation>
    </message>
    <message>
        <source>None is set.</source>
        <translation>Keiner festgelegt.</translation>
    </message>
    <message>
        <source>None is stored.</source>
        <translation>Nichts gespeichert.</translation>
    </message>
    <message>
        <source>None of these files can be read as a scan. {file}: {cause}</source>
        <translation>Keine dieser Dateien ist als Scan lesbar. {file}: {cause}</translation>
    </message>
    <message>
        <source>None of those files can be reached from this computer. Put them back, resume at the computer where they were handed in, or give them up.</source>
        <translation>Keine dieser Dateien ist von diesem Computer aus erreichbar. Sie zurücklegen, an dem Computer fortsetzen, an dem sie übergeben wurden, oder sie entfernen.</translation>
    </message>
    <message>
        <source>None was recorded.</source>
        <translation>Nicht erfasst.</translation>
    </message>
    <message>
        <source>None, so a fault that all samples share goes unnoticed.</source>
        <translation>Keine; ein Fehler, den alle Muster teilen, bleibt daher unbemerkt.</translation>
    </message>
    <message>
        <source>None: the batch is {}. This draft releases nothing.</source>
        <translation>Keine: Die Charge ist {}. Dieser Entwurf gibt nichts frei.</translation>
    </message>
    <message>
        <source>None: the trimmed page</source>
        <translation>Keine: die beschnittene Seite</translation>
    </message>
    <message>
        <source>Normal variation of the print or the paper</source>
        <translation>Normale Schwankung von Druck oder Papier</translation>
    </message>
    <message>
        <source>Not a bite</source>
        <translation>Keine Fehlstelle</translation>
    </message>
    <message>
        <source>Not checked: {}.</source>
        <translation>Nicht geprüft: {}.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Nicht gezählt</translation>
    </message>
    <message>
        <source>Not counted, as they await review: {:,}</source>
        <translation>Nicht gezählt, da noch zu bewerten: {:,}</translation>
    </message>
    <message>
        <source>Not every picture is shown yet. Wait for them.</source>
        <translation>Noch sind nicht alle Bilder zu sehen. Bitte warten.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Not on the map, as they have no contour: {:,}.</source>
        <translation>Nicht auf der Karte, da ohne Kontur: {:,}.</translation>
    </message>
    <message>
        <source>Not released</source>
        <translation>Nicht freigegeben</translation>
    </message>
    <message>
        <source>Not reliable</source>
        <translation>Nicht belastbar</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Not yet reviewed</source>
        <translation>Noch nicht bewertet</translation>
    </message>
    <message>
        <source>Nothing is looked for there.</source>
        <translation>Dort wird nichts gesucht.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Nothing of this kind</source>
        <translation>Nichts dieser Art</translation>
    </message>
    <message>
        <source>Nothing was captured.</source>
        <translation>Es wurde nichts aufgenommen.</translation>
    </message>
    <message>
        <source>Nothing was overridden.</source>
        <translation>Es gab keine Eingriffe.</translation>
    </message>
    <message>
        <source>Now uninspectable: {:,}.</source>
        <translation>Jetzt nicht prüfbar: {:,}.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Of good units. It may well be {:.0%}</source>
        <translation>Der guten; evtl. bis {:.0%}</translation>
    </message>
    <message>
        <source>Of its several columns, exactly one must have the heading &apos;{column}&apos;.</source>
        <translation>Von den Spalten muss genau eine die Überschrift „{column}“ haben.</translation>
    </message>
    <message>
        <source>Of n units, up to Ac may be defective. From Re, the lot is rejected.</source>
        <translation>Von n Exemplaren dürfen bis zu Ac fehlerhaft sein. Ab Re wird das Los zurückgewiesen.</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ältere</translation>
    </message>
    <message>
        <source>Older page</source>
        <translation>Ältere Seite</translation>
    </message>
    <message>
        <source>On sheets, this moves the whole scan. It can be undone.</source>
        <translation>Bei Bogen wird der ganze Scan verschoben. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>On the back:</source>
        <translation>Auf der Rückseite:</translation>
    </message>
    <message>
        <source>On the first sheet, drag a box around one unit, as it will be cut.</source>
        <translation>Auf dem ersten Bogen einen Rahmen um ein Exemplar ziehen, so wie es geschnitten wird.</translation>
    </message>
    <message>
        <source>On the {}, the cut&apos;s limit was set to {:g} mm.</source>
        <translation>Auf der {} wurde die Schnitttoleranz auf {:g} mm gesetzt.</translation>
    </message>
    <message>
        <source>On the {}: {}</source>
        <translation>Auf der {}: {}</translation>
    </message>
    <message>
        <source>Once a batch is inspected and reviewed, its defects can be traced here.</source>
        <translation>Sobald eine Charge geprüft und bewertet ist, lassen sich ihre Fehler hier zurückverfolgen.</translation>
    </message>
    <message>
        <source>One file with the records, scans, recipes and reports. Work can go on meanwhile. Keep it on another disk.</source>
        <translation>Eine Datei mit Aufzeichnungen, Scans, Rezepten und Berichten. Die Arbeit kann währenddessen weitergehen. Auf einem anderen Datenträger aufbewahren.</translation>
    </message>
    <message>
        <source>One person both reviews and signs</source>
        <translation>Eine Person bewertet und signiert</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Ein Exemplar</translation>
    </message>
    <message>
        <source>One-person working</source>
        <translation>Einpersonenbetrieb</translation>
    </message>
    <message>
        <source>Only the latest {n:,} sheets or loose units are charted.</source>
        <translation>Nur die letzten {n:,} Bogen oder Einzelexemplare werden dargestellt.</translation>
    </message>
    <message>
        <source>Only this unit</source>
        <translation>Nur dieses Exemplar</translation>
    </message>
    <message>
        <source>Only {account_name} holds the works&apos; signing key, and it would be lost. They must first set another supervisor&apos;s password. Otherwise, replace the key under Settings, or with &apos;qc-desktop works --replace-key&apos;.</source>
        <translation>Nur {account_name} besitzt den Signaturschlüssel der Druckerei, der verloren ginge. Diese Person muss zuerst das Passwort eines anderen Prüfleiters setzen. Andernfalls den Schlüssel unter Einstellungen oder mit „qc-desktop works --replace-key“ ersetzen.</translation>
    </message>
    <message>
        <source>Only {usable_count} samples are usable, which is too few. {count} were left out, such as {sample}: {message}</source>
        <translation>Nur {usable_count} Muster sind brauchbar, das sind zu wenige. {count} wurden ausgeschlossen, etwa {sample}: {message}</translation>
    </message>
    <message>
        <source>Only {value:.0f}% of the usual detail is printed (limit {lower_limit:.0f}%).</source>
        <translation>Nur {value:.0f} % der üblichen Feinzeichnung sind gedruckt (Grenze {lower_limit:.0f} %).</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation>Anderen Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open batch</source>
        <translation>Charge öffnen</translation>
    </message>
    <message>
        <source>Open batches from orders</source>
        <translation>Chargen aus Aufträgen anlegen</translation>
    </message>
    <message>
        <source>Open it as it was left</source>
        <translation>Im letzten Stand öffnen</translation>
    </message>
    <message>
        <source>Open its unit</source>
        <translation>Sein Exemplar öffnen</translation>
    </message>
    <message>
        <source>Open the unit</source>
        <translation>Exemplar öffnen</translation>
    </message>
    <message>
        <source>Open.</source>
        <translation>Offen.</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Opening the camera…</source>
        <translation>Kamera wird geöffnet…</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Arbeitsbereich wird geöffnet…</translation>
    </message>
    <message>
        <source>Opens, inspects, reviews and submits batches.</source>
        <translation>Legt Chargen an, prüft und bewertet sie und legt sie vor.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Optional, as name=value; name=value</source>
        <translation>Optional, als Name=Wert; Name=Wert</translation>
    </message>
    <message>
        <source>Optional: FIRST..LAST</source>
        <translation>Optional: ERSTER..LETZTER</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Or let the scanner save into a hot folder: each result then appears.</source>
        <translation>Oder den Scanner in einen Hotfolder speichern lassen: Dann erscheint jedes Ergebnis sofort.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Orders (*.csv *.txt)</source>
        <translation>Aufträge (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Other print, also where it lies inside a zone C.</source>
        <translation>Übriger Druck, auch innerhalb einer Zone C.</translation>
    </message>
    <message>
        <source>Other reason</source>
        <translation>Andere Begründung</translation>
    </message>
    <message>
        <source>Other side or scan</source>
        <translation>Andere Seite oder anderer Scan</translation>
    </message>
    <message>
        <source>Other submissions of this lot</source>
        <translation>Weitere Vorstellungen dieses Loses</translation>
    </message>
    <message>
        <source>Out of tolerance</source>
        <translation>Außer Toleranz</translation>
    </message>
    <message>
        <source>Out of tolerance: {:,} of {:,} units</source>
        <translation>Außer Toleranz: {:,} von {:,} Exemplaren</translation>
    </message>
    <message>
        <source>Out of tolerance: {}</source>
        <translation>Außer Toleranz: {}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Overrides ({})</source>
        <translation>Eingriffe ({})</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Überstimmen</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Page {page} of the artwork {file} is empty, or all that it prints is switched off.</source>
        <translation>Seite {page} der Druckvorlage {file} ist leer, oder alles Druckende ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Page {}</source>
        <translation>Seite {}</translation>
    </message>
    <message>
        <source>Page {} of {}</source>
        <translation>Seite {} von {}</translation>
    </message>
    <message>
        <source>Page {}: {:.1f} x {:.1f} mm</source>
        <translation>Seite {}: {:.1f} x {:.1f} mm</translation>
    </message>
    <message>
        <source>Pair front and back…</source>
        <translation>Vorder- und Rückseite paaren…</translation>
    </message>
    <message>
        <source>Pair the sides of unit {}</source>
        <translation>Seiten von Exemplar {} paaren</translation>
    </message>
    <message>
        <source>Paired a side that has a defect by hand</source>
        <translation>Seite mit Fehler von Hand gepaart</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>Paaren…</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Paper extends {value:.1f} mm beyond the cut (limit {upper_limit:.1f} mm).</source>
        <translation>Papier steht {value:.1f} mm über den Schnitt hinaus (Grenze {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>Paper is missing up to {value:.1f} mm from the edge (limit {upper_limit:.1f} mm).</source>
        <translation>Bis {value:.1f} mm vom Rand fehlt Papier (Grenze {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>Pareto by kind</source>
        <translation>Pareto nach Fehlerart</translation>
    </message>
    <message>
        <source>Part them: they are of two units</source>
        <translation>Trennen: Sie gehören zu zwei Exemplaren</translation>
    </message>
    <message numerus="yes">
        <source>Passed over {n:,} file of other batches.</source>
        <comment>Passed over {n:,} files of other batches.</comment>
        <translation>
            <numerusform>{n:,} Datei anderer Chargen übersprungen.</numerusform>
            <numerusform>{n:,} Dateien anderer Chargen übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over {n:,} file that cannot be scans.</source>
        <comment>Passed over {n:,} files that cannot be scans.</comment>
        <translation>
            <numerusform>{n:,} Datei übersprungen, die kein Scan sein kann.</numerusform>
            <numerusform>{n:,} Dateien übersprungen, die keine Scans sein können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over, as they are not scans: {:,}.</source>
        <translation>Übersprungen, da keine Scans: {:,}.</translation>
    </message>
    <message>
        <source>Passed over: scans that other batches had read from this hot folder.</source>
        <translation>Übersprungen: Scans, die andere Chargen aus diesem Hotfolder gelesen hatten.</translation>
    </message>
    <message>
        <source>Passes up to (Ac)</source>
        <translation>Annahme bis (Ac)</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Passwort wiederholen</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.bmp *.webp)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.tif *.tiff *.bmp *.webp)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Places belong to one design. Name a design or a batch.</source>
        <translation>Stellen gehören zu einem Motiv. Ein Motiv oder eine Charge angeben.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Plate {number} has become {change} stronger over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} kräftiger geworden.</translation>
    </message>
    <message>
        <source>Plate {number} has become {change} weaker over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} schwächer geworden.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} out of register over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} aus dem Passer gewandert.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} to the left over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} nach links gewandert.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} to the right over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} nach rechts gewandert.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} towards the bottom over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} nach unten gewandert.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} towards the top over {span}.</source>
        <translation>Platte {number} ist über {span} um {change} nach oben gewandert.</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register (limit {upper_limit:.2f} mm).</source>
        <translation>Platte {number} hat {value:.2f} mm Passerdifferenz (Grenze {upper_limit:.2f} mm).</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register downwards (limit {upper_limit:.2f} mm either way).</source>
        <translation>Platte {number} hat {value:.2f} mm Passerdifferenz nach unten (Grenze {upper_limit:.2f} mm in beide Richtungen).</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register to the right (limit {upper_limit:.2f} mm either way).</source>
        <translation>Platte {number} hat {value:.2f} mm Passerdifferenz nach rechts (Grenze {upper_limit:.2f} mm in beide Richtungen).</translation>
    </message>
    <message>
        <source>Plate {number} prints at {value:.0f}% of its usual strength (limits {lower_limit:.0f}% to {upper_limit:.0f}%).</source>
        <translation>Platte {number} druckt mit {value:.0f} % ihrer üblichen Farbstärke (Grenzen {lower_limit:.0f} % bis {upper_limit:.0f} %).</translation>
    </message>
    <message>
        <source>Plate {}</source>
        <translation>Platte {}</translation>
    </message>
    <message>
        <source>Plate {} offset downwards</source>
        <translation>Versatz Platte {} nach unten</translation>
    </message>
    <message>
        <source>Plate {} offset to the right</source>
        <translation>Versatz Platte {} nach rechts</translation>
    </message>
    <message>
        <source>Plate {} register</source>
        <translation>Passer Platte {}</translation>
    </message>
    <message>
        <source>Plate {} strength</source>
        <translation>Farbstärke Platte {}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Position step</source>
        <translation>Schritt je Nutzen</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Press a number, or type a reason. The signer sees it with the image.</source>
        <translation>Eine Ziffer drücken oder eine Begründung eingeben. Wer signiert, sieht sie zusammen mit dem Bild.</translation>
    </message>
    <message>
        <source>Press and shift</source>
        <translation>Maschine und Schicht</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>Vorheriger Bogen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Gedruckt</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Druck läuft</translation>
    </message>
    <message>
        <source>Printing specimen labels</source>
        <translation>Musteretiketten werden gedruckt</translation>
    </message>
    <message>
        <source>Printing specimen notes</source>
        <translation>Musternoten werden gedruckt</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Druckt</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Process capability</source>
        <translation>Prozessfähigkeit</translation>
    </message>
    <message>
        <source>Process control</source>
        <translation>Prozesslenkung</translation>
    </message>
    <message>
        <source>Proposed as {}</source>
        <translation>Vorgeschlagen als {}</translation>
    </message>
    <message>
        <source>Pull {:,} units at random, scan them, and drop the scans here</source>
        <translation>{:,} Exemplare zufällig ziehen, scannen und die Scans hier ablegen</translation>
    </message>
    <message>
        <source>Pull {:,} units at random.</source>
        <translation>{:,} Exemplare zufällig ziehen.</translation>
    </message>
    <message>
        <source>QC Desktop</source>
        <translation>QC Desktop</translation>
    </message>
    <message>
        <source>QC Desktop {}</source>
        <translation>QC Desktop {}</translation>
    </message>
    <message>
        <source>QC_DEVICE is {name!r}, which takes precedence. Unset it.</source>
        <translation>QC_DEVICE ist {name!r} und hat Vorrang. Die Variable entfernen.</translation>
    </message>
    <message>
        <source>QC_DEVICE is {name!r}. Set it to cpu or cuda, or unset it.</source>
        <translation>QC_DEVICE ist {name!r}. Auf cpu oder cuda setzen oder entfernen.</translation>
    </message>
    <message>
        <source>QC_PRECISION is {name!r}. Set it to float32 or bfloat16, or unset it.</source>
        <translation>QC_PRECISION ist {name!r}. Auf float32 oder bfloat16 setzen oder entfernen.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>RIAD HSV</source>
        <translation>RIAD HSV</translation>
    </message>
    <message>
        <source>RIAD MSGMS</source>
        <translation>RIAD MSGMS</translation>
    </message>
    <message>
        <source>RIAD score</source>
        <translation>RIAD-Wert</translation>
    </message>
    <message>
        <source>ROC of {}</source>
        <translation>ROC von {}</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Ranglisten</translation>
    </message>
    <message>
        <source>Rankings, last month</source>
        <translation>Ranglisten, letzter Monat</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>values</comment>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Read only: {}.</source>
        <translation>Schreibgeschützt: {}.</translation>
    </message>
    <message>
        <source>Reading the artwork</source>
        <translation>Druckvorlage wird gelesen</translation>
    </message>
    <message>
        <source>Reading the artwork…</source>
        <translation>Druckvorlage wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the fields</source>
        <translation>Felder werden gelesen</translation>
    </message>
    <message>
        <source>Reading the first sample…</source>
        <translation>Erstes Muster wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the first scan…</source>
        <translation>Erster Scan wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <translation>Muster werden gelesen</translation>
    </message>
    <message>
        <source>Reading {}…</source>
        <translation>{} wird gelesen…</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesewerte</translation>
    </message>
    <message>
        <source>Readings…</source>
        <translation>Lesewerte…</translation>
    </message>
    <message>
        <source>Reads the barcodes listed under Content, if any.</source>
        <translation>Liest die unter „Inhalt“ aufgeführten Barcodes, falls vorhanden.</translation>
    </message>
    <message>
        <source>Reads the text fields listed under Content, if any.</source>
        <translation>Liest die unter „Inhalt“ aufgeführten Textfelder, falls vorhanden.</translation>
    </message>
    <message>
        <source>Reads, verifies and exports. Changes nothing.</source>
        <translation>Liest, verifiziert und exportiert. Ändert nichts.</translation>
    </message>
    <message>
        <source>Ready to submit as {}.</source>
        <translation>Bereit zum Vorlegen als „{}“.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Reason: {}</source>
        <translation>Begründung: {}</translation>
    </message>
    <message>
        <source>Recipe version</source>
        <translation>Rezeptversion</translation>
    </message>
    <message>
        <source>Recipe version {}</source>
        <translation>Rezeptversion {}</translation>
    </message>
    <message>
        <source>Recipe version {}, {}</source>
        <translation>Rezeptversion {}, {}</translation>
    </message>
    <message>
        <source>Recipes (*.zip)</source>
        <translation>Rezepte (*.zip)</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Record corrective action</source>
        <translation>Korrekturmaßnahme erfassen</translation>
    </message>
    <message>
        <source>Record corrective action…</source>
        <translation>Korrekturmaßnahme erfassen…</translation>
    </message>
    <message>
        <source>Recording the samples</source>
        <translation>Muster werden erfasst</translation>
    </message>
    <message>
        <source>Records are never deleted.</source>
        <translation>Aufzeichnungen werden nie gelöscht.</translation>
    </message>
    <message>
        <source>Records verified</source>
        <translation>Aufzeichnungen verifiziert</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Wiederherstellungscode</translation>
    </message>
    <message>
        <source>Recurs {} times: decide all…</source>
        <translation>{}-mal: alle entscheiden…</translation>
    </message>
    <message>
        <source>Reduced inspection needs {lots_before_reduced} lots accepted in a row for {severity} defects under normal inspection.</source>
        <translation>Reduzierte Prüfung erfordert {lots_before_reduced} in Folge angenommene Lose für die Klasse „{severity}“ bei normaler Prüfung.</translation>
    </message>
    <message>
        <source>Reinspection no longer raises a {severity} {kind}</source>
        <translation>Die erneute Prüfung meldet nicht mehr: {kind} ({severity})</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>Reaktivieren</translation>
    </message>
    <message>
        <source>Reinstate {}</source>
        <translation>{} reaktivieren</translation>
    </message>
    <message>
        <source>Reinstate…</source>
        <translation>Reaktivieren…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reject this difference?</source>
        <translation>Diese Abweichung ablehnen?</translation>
    </message>
    <message>
        <source>Rejected since the last switch</source>
        <translation>Seit dem letzten Wechsel zurückgewiesen</translation>
    </message>
    <message>
        <source>Rejected, concession</source>
        <translation>Zurückgewiesen, Sonderfreigabe</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename {}</source>
        <translation>{} umbenennen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Reopen as a new revision…</source>
        <translation>Als neue Revision öffnen…</translation>
    </message>
    <message>
        <source>Reopen batch {}</source>
        <translation>Charge {} wieder öffnen</translation>
    </message>
    <message>
        <source>Reopen the screening…</source>
        <translation>Sichtung wieder öffnen…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace the key…</source>
        <translation>Schlüssel ersetzen…</translation>
    </message>
    <message>
        <source>Replace the signing key</source>
        <translation>Signaturschlüssel ersetzen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Replay and approve…</source>
        <translation>Probelauf und Genehmigung…</translation>
    </message>
    <message>
        <source>Replay of version {} of {}</source>
        <translation>Probelauf der Version {} von {}</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Probelauf läuft</translation>
    </message>
    <message>
        <source>Replay…</source>
        <translation>Probelauf…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Report folder</source>
        <translation>Berichtsordner</translation>
    </message>
    <message>
        <source>Report language</source>
        <translation>Berichtssprache</translation>
    </message>
    <message>
        <source>Report number</source>
        <translation>Berichtsnummer</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Reports that are already signed keep their language.</source>
        <translation>Bereits signierte Berichte behalten ihre Sprache.</translation>
    </message>
    <message>
        <source>Reports will say so. Otherwise nobody signs a batch that they reviewed.</source>
        <translation>Die Berichte vermerken das. Sonst signiert niemand eine selbst bewertete Charge.</translation>
    </message>
    <message>
        <source>Rescanned</source>
        <translation>Neu gescannt</translation>
    </message>
    <message>
        <source>Rescanned.</source>
        <translation>Neu gescannt.</translation>
    </message>
    <message>
        <source>Rescan…</source>
        <translation>Neu scannen…</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Diese Version wiederherstellen…</translation>
    </message>
    <message>
        <source>Restore version {}</source>
        <translation>Version {} wiederherstellen</translation>
    </message>
    <message>
        <source>Resubmit lot {}</source>
        <translation>Los {} wiedervorstellen</translation>
    </message>
    <message>
        <source>Resubmit the lot as a new batch.</source>
        <translation>Das Los als neue Charge wiedervorstellen.</translation>
    </message>
    <message>
        <source>Resubmit…</source>
        <translation>Wiedervorstellen…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Retire {}</source>
        <translation>{} stilllegen</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Stilllegen…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Return batch {} to review</source>
        <translation>Charge {} zur Bewertung zurückgeben</translation>
    </message>
    <message>
        <source>Return to normal inspection</source>
        <translation>Zurück zur normalen Prüfung</translation>
    </message>
    <message>
        <source>Return to normal inspection…</source>
        <translation>Zurück zur normalen Prüfung…</translation>
    </message>
    <message>
        <source>Return to review…</source>
        <translation>Zur Bewertung zurückgeben…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Review differences…</source>
        <translation>Abweichungen bewerten…</translation>
    </message>
    <message>
        <source>Reviewed good units: {unit_count}. That is enough to teach again with this print&apos;s own variation, and to measure the false alarms.</source>
        <translation>Bewertete gute Exemplare: {unit_count}. Das reicht, um mit der eigenen Streuung dieses Drucks neu einzulernen und die Fehlalarme zu messen.</translation>
    </message>
    <message>
        <source>Reviewed units (optional)</source>
        <translation>Bewertete Exemplare (optional)</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Bewerter</translation>
    </message>
    <message>
        <source>Revision {revision} was signed in {language}, and keeps that language. For another, reopen the batch, set the customer&apos;s language and sign again.</source>
        <translation>Revision {revision} wurde in der Sprache „{language}“ signiert und behält sie. Für eine andere die Charge wieder öffnen, die Sprache des Kunden setzen und erneut signieren.</translation>
    </message>
    <message>
        <source>Revision {}</source>
        <translation>Revision {}</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Rechts ziehen</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}, {side}: {kind} at the same place on {sheet_count} sheets ({units}). Likely a plate or blanket fault.</source>
        <translation>Reihe {row}, Spalte {column}, {side}: {kind} an derselben Stelle auf {sheet_count} Bogen ({units}). Wahrscheinlich ein Platten- oder Gummituchfehler.</translation>
    </message>
    <message>
        <source>Row {}, column {}</source>
        <translation>Reihe {}, Spalte {}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation>ÜBERHOLT</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Samples…</source>
        <translation>Muster…</translation>
    </message>
    <message>
        <source>Sampling plan</source>
        <translation>Stichprobenplan</translation>
    </message>
    <message>
        <source>Sampling plan: {standard}, single sampling, level {level}.</source>
        <translation>Stichprobenplan: {standard}, Einfachstichprobe, Prüfniveau {level}.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Save as a draft</source>
        <translation>Als Entwurf speichern</translation>
    </message>
    <message>
        <source>Save or discard your edits on the Designs page first.</source>
        <translation>Zuerst die Änderungen auf der Seite „Motive“ speichern oder verwerfen.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Save these filters</source>
        <translation>Diese Filter speichern</translation>
    </message>
    <message>
        <source>Save these filters…</source>
        <translation>Diese Filter speichern…</translation>
    </message>
    <message>
        <source>Saved {}.</source>
        <translation>{} gespeichert.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Say what was done about the cause. Inspection then resumes tightened.</source>
        <translation>Angeben, was gegen die Ursache getan wurde. Die Prüfung wird dann verschärft fortgesetzt.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Scale across</source>
        <translation>Maßstab quer</translation>
    </message>
    <message>
        <source>Scale along</source>
        <translation>Maßstab längs</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scannen</translation>
    </message>
    <message>
        <source>Scan ({})</source>
        <translation>Scannen ({})</translation>
    </message>
    <message>
        <source>Scan the good samples</source>
        <translation>Gutmuster scannen</translation>
    </message>
    <message>
        <source>Scan the missing side…</source>
        <translation>Fehlende Seite scannen…</translation>
    </message>
    <message>
        <source>Scan the retained reference sheet, to measure it against the baseline.</source>
        <translation>Den aufbewahrten Referenzbogen scannen, um ihn mit der Referenzmessung zu vergleichen.</translation>
    </message>
    <message>
        <source>Scan {}: {}</source>
        <translation>Scan {}: {}</translation>
    </message>
    <message>
        <source>Scanned before, so they do not fill the sample, though their defects count: {}.</source>
        <translation>Schon früher gescannt; sie zählen nicht zum Stichprobenumfang, ihre Fehler aber schon: {}.</translation>
    </message>
    <message>
        <source>Scanned twice by mistake</source>
        <translation>Versehentlich doppelt gescannt</translation>
    </message>
    <message>
        <source>Scanned units replayed: {:,}, from {}. Confirmed defects lost: {:,} of {:,}. False alarms removed: {:,}. New findings: {:,}.</source>
        <translation>Exemplare im Probelauf: {:,}, aus {}. Übersehene bestätigte Fehler: {:,} von {:,}. Entfallene Fehlalarme: {:,}. Neue Befunde: {:,}.</translation>
    </message>
    <message>
        <source>Scanner or camera</source>
        <translation>Scanner oder Kamera</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scan läuft</translation>
    </message>
    <message>
        <source>Scanning with {} into {}…</source>
        <translation>Scannen mit {} in {}…</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Scan läuft…</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Scans</translation>
    </message>
    <message>
        <source>Scans are still arriving. Submit once they are in.</source>
        <translation>Es treffen noch Scans ein. Erst vorlegen, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Scans in {}: {:,}. The recipe will keep these settings.</source>
        <translation>Scans in {}: {:,}. Das Rezept behält diese Einstellungen.</translation>
    </message>
    <message>
        <source>Scans that needed attention</source>
        <translation>Scans mit Besonderheiten</translation>
    </message>
    <message>
        <source>Scans…</source>
        <translation>Scans…</translation>
    </message>
    <message>
        <source>Scan…</source>
        <translation>Scannen…</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Geltung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Score (suspect from 1)</source>
        <translation>Wert (ab 1 verdächtig)</translation>
    </message>
    <message>
        <source>Scored on {} in {}</source>
        <translation>Berechnet auf {} in {}</translation>
    </message>
    <message>
        <source>Scores of the held-out samples</source>
        <translation>Werte der zurückgehaltenen Muster</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Sichtung</translation>
    </message>
    <message>
        <source>Screening report</source>
        <translation>Sichtungsbericht</translation>
    </message>
    <message>
        <source>Screening {} of this lot found defects that are not counted here: {}</source>
        <translation>Die Sichtung {} dieses Loses fand Fehler, die hier nicht gezählt werden: {}</translation>
    </message>
    <message>
        <source>See Conflicts.</source>
        <translation>Siehe „Konflikte“.</translation>
    </message>
    <message>
        <source>See Settings.</source>
        <translation>Siehe Einstellungen.</translation>
    </message>
    <message>
        <source>See it at work</source>
        <translation>In Aktion sehen</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Separating the plates</source>
        <translation>Platten werden getrennt</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Passwort setzen</translation>
    </message>
    <message>
        <source>Set password…</source>
        <translation>Passwort setzen…</translation>
    </message>
    <message>
        <source>Set the password of {}</source>
        <translation>Passwort von {} setzen</translation>
    </message>
    <message>
        <source>Set-off</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Setting the thresholds</source>
        <translation>Schwellen werden gesetzt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Klären</translation>
    </message>
    <message>
        <source>Settle all {:,} conflicts of this kind</source>
        <translation>Alle {:,} Konflikte dieser Art klären</translation>
    </message>
    <message>
        <source>Settle the conflict</source>
        <translation>Konflikt klären</translation>
    </message>
    <message>
        <source>Settled a conflict: {message}</source>
        <translation>Konflikt geklärt: {message}</translation>
    </message>
    <message>
        <source>Settled by {person}: {reason}</source>
        <translation>Geklärt von {person}: {reason}</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>Klären…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Fehlerklasse</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Share of units affected</source>
        <translation>Anteil betroffener Exemplare</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Schärfe</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Sheet map</source>
        <translation>Bogenübersicht</translation>
    </message>
    <message>
        <source>Sheet {}</source>
        <translation>Bogen {}</translation>
    </message>
    <message>
        <source>Sheets have {row_count} rows and {column_count} columns.</source>
        <translation>Die Bogen haben {row_count} Reihen und {column_count} Spalten.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show in its unit</source>
        <translation>Im Exemplar zeigen</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Regelkarte anzeigen</translation>
    </message>
    <message>
        <source>Show the error log</source>
        <translation>Fehlerprotokoll anzeigen</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>Nächsten anzeigen</translation>
    </message>
    <message>
        <source>Shows whether the works signed this report, and that it is unaltered.</source>
        <translation>Zeigt, ob die Druckerei diesen Bericht signiert hat und ob er unverändert ist.</translation>
    </message>
    <message>
        <source>Side missing</source>
        <translation>Seite fehlt</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>Sign batch {}</source>
        <translation>Charge {} signieren</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Sign in anyway</source>
        <translation>Trotzdem anmelden</translation>
    </message>
    <message>
        <source>Sign in to QC Desktop</source>
        <translation>Bei QC Desktop anmelden</translation>
    </message>
    <message>
        <source>Sign, correct or abandon</source>
        <translation>Signieren, korrigieren oder aufgeben</translation>
    </message>
    <message>
        <source>Signal: {}</source>
        <translation>Signal: {}</translation>
    </message>
    <message>
        <source>Signals: {:,}</source>
        <translation>Signale: {:,}</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
    <message>
        <source>Signed by {name} on {time}.</source>
        <translation>Signiert von {name} am {time}.</translation>
    </message>
    <message>
        <source>Signing</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Signing freezes the batch and stores its report. A correction is a revision.</source>
        <translation>Das Signieren schreibt die Charge fest und speichert ihren Bericht. Eine Korrektur ist eine Revision.</translation>
    </message>
    <message>
        <source>Signing needs an account</source>
        <translation>Zum Signieren ist ein Konto nötig</translation>
    </message>
    <message>
        <source>Signing needs an account. Create one under Settings, or with &apos;qc-desktop account add&apos;.</source>
        <translation>Zum Signieren ist ein Konto nötig. Unter Einstellungen oder mit „qc-desktop account add“ anlegen.</translation>
    </message>
    <message>
        <source>Signing writes each report there, as PDF and JSON.</source>
        <translation>Beim Signieren wird jeder Bericht dort als PDF und JSON abgelegt.</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Signieren…</translation>
    </message>
    <message>
        <source>Simulating good units</source>
        <translation>Gute Exemplare werden simuliert</translation>
    </message>
    <message>
        <source>Single sampling by {}. A batch keeps the plan that it opened with.</source>
        <translation>Einfachstichprobe nach {}. Eine Charge behält den Plan, mit dem sie angelegt wurde.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Schiefschnitt</translation>
    </message>
    <message>
        <source>Smallest bite</source>
        <translation>Kleinste Fehlstelle</translation>
    </message>
    <message>
        <source>Smallest bite found 9 times in 10: {diameter}.</source>
        <translation>Kleinste in 9 von 10 Fällen gefundene Fehlstelle: {diameter}.</translation>
    </message>
    <message>
        <source>Smallest defects that the recipe finds 9 times in 10 on the {side}, taught at {dpi:.0f} dpi: missing ink of {bite} and a spot of {spot}. Smaller or fainter ones may be missed.</source>
        <translation>Kleinste Fehler, die das Rezept auf der {side} in 9 von 10 Fällen findet, eingelernt mit {dpi:.0f} dpi: Fehlstelle {bite}, Spritzer {spot}. Kleinere oder schwächere können übersehen werden.</translation>
    </message>
    <message>
        <source>Smallest spot</source>
        <translation>Kleinster Spritzer</translation>
    </message>
    <message>
        <source>Smallest spot found 9 times in 10: {diameter}.</source>
        <translation>Kleinster in 9 von 10 Fällen gefundener Spritzer: {diameter}.</translation>
    </message>
    <message>
        <source>Software compared the scans with the artwork below, and a person decides on every difference that it finds. One confirmed difference of any size rejects.</source>
        <translation>Eine Software hat die Scans mit der unten genannten Druckvorlage verglichen, und eine Person entscheidet über jede gefundene Abweichung. Eine bestätigte Abweichung jeder Größe führt zur Rückweisung.</translation>
    </message>
    <message>
        <source>Software compared the scans with the expected print. Only defects that a person confirmed are counted.</source>
        <translation>Eine Software hat die Scans mit dem Solldruck verglichen. Es zählen nur von einer Person bestätigte Fehler.</translation>
    </message>
    <message>
        <source>Software&apos;s verdict</source>
        <translation>Urteil der Software</translation>
    </message>
    <message>
        <source>Someone has decided on that since, so it cannot be undone. Decide it anew.</source>
        <translation>Darüber hat inzwischen jemand entschieden, es lässt sich nicht mehr rückgängig machen. Bitte neu entscheiden.</translation>
    </message>
    <message>
        <source>Something here looks like a unit, but shows no taught side. It may be another design, blank, cut off or badly misprinted.</source>
        <translation>Hier ähnelt etwas einem Exemplar, zeigt aber keine eingelernte Seite. Es kann ein anderes Motiv, unbedruckt, angeschnitten oder stark verdruckt sein.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it with the details in {log_path}.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten ({error_type}). Bitte mit den Angaben in {log_path} melden.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it with the details in {log_path}. Scan it again, or judge it by eye.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten ({error_type}). Bitte mit den Angaben in {log_path} melden. Erneut scannen oder visuell beurteilen.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten ({error_type}). Bitte melden.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it. Scan it again, or judge it by eye.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten ({error_type}). Bitte melden. Erneut scannen oder visuell beurteilen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start with your own print</source>
        <translation>Mit eigenem Druck beginnen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Station check</source>
        <translation>Stationskontrolle</translation>
    </message>
    <message>
        <source>Station check…</source>
        <translation>Stationskontrolle…</translation>
    </message>
    <message>
        <source>Station {}</source>
        <translation>Station {}</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Still open.</source>
        <translation>Noch offen.</translation>
    </message>
    <message>
        <source>Still open: {}</source>
        <translation>Noch offen: {}</translation>
    </message>
    <message>
        <source>Still waiting.</source>
        <translation>Wartet noch.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Überwachung beenden</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Ausgesetzt</translation>
    </message>
    <message>
        <source>Stopping after the pages in the device…</source>
        <translation>Stopp nach den Seiten im Gerät…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird beendet…</translation>
    </message>
    <message>
        <source>Stored samples ({}) and reviewed good units ({})</source>
        <translation>Gespeicherte Muster ({}) und bewertete gute Exemplare ({})</translation>
    </message>
    <message>
        <source>Stored, {}: {}</source>
        <translation>Gespeichert, {}: {}</translation>
    </message>
    <message>
        <source>Storing the samples</source>
        <translation>Muster werden gespeichert</translation>
    </message>
    <message>
        <source>Strictest: key text, numbers, codes and the main picture.</source>
        <translation>Am strengsten: Texte, Nummern, Codes, Hauptbild.</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Vorlegen</translation>
    </message>
    <message>
        <source>Submit it first.</source>
        <translation>Zuerst vorlegen.</translation>
    </message>
    <message>
        <source>Submit {}</source>
        <translation>{} vorlegen</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Vorgelegt</translation>
    </message>
    <message>
        <source>Submitted the batch, and attests that its sample was drawn at random.</source>
        <translation>Hat die Charge vorgelegt und bestätigt, dass ihre Stichprobe zufällig gezogen wurde.</translation>
    </message>
    <message>
        <source>Submitted the first article.</source>
        <translation>Hat das Erstmuster vorgelegt.</translation>
    </message>
    <message>
        <source>Submitted. It waits for a supervisor&apos;s signature.</source>
        <translation>Vorgelegt. Wartet auf die Signatur der Prüfleitung.</translation>
    </message>
    <message>
        <source>Submit…</source>
        <translation>Vorlegen…</translation>
    </message>
    <message>
        <source>Such as wrong text, a wrong code or missing paper</source>
        <translation>Etwa falscher Text, falscher Code oder fehlendes Papier</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Supervisor&apos;s disposition</source>
        <translation>Verwendungsentscheid der Prüfleitung</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdächtig</translation>
    </message>
    <message>
        <source>Suspicious spots ({})</source>
        <translation>Auffällige Stellen ({})</translation>
    </message>
    <message>
        <source>Switch user…</source>
        <translation>Benutzer wechseln…</translation>
    </message>
    <message>
        <source>Switched off: {names}.</source>
        <translation>Ausgeschaltet: {names}.</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Verfahrenswechsel</translation>
    </message>
    <message>
        <source>TLS to the database {address} failed: {cause}. Enable TLS on the server, and add ?sslrootcert=FILE with its certificate to the address in database.json.</source>
        <translation>TLS zur Datenbank {address} ist fehlgeschlagen: {cause}. TLS auf dem Server aktivieren und der Adresse in database.json ?sslrootcert=DATEI mit seinem Zertifikat anfügen.</translation>
    </message>
    <message>
        <source>Take the unit out of view.</source>
        <translation>Das Exemplar aus dem Bild nehmen.</translation>
    </message>
    <message>
        <source>Take them from across the run, and look at each: a fault that all of them share is learned as normal.</source>
        <translation>Aus der ganzen Auflage entnehmen und jedes ansehen: Ein Fehler, den alle haben, wird als normal gelernt.</translation>
    </message>
    <message>
        <source>Taught from</source>
        <translation>Eingelernt aus</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Einlernen</translation>
    </message>
    <message>
        <source>Teach a design</source>
        <translation>Motiv einlernen</translation>
    </message>
    <message>
        <source>Teach again after a change that alters the image.</source>
        <translation>Nach einer Änderung, die das Bild beeinflusst, neu einlernen.</translation>
    </message>
    <message>
        <source>Teach again…</source>
        <translation>Neu einlernen…</translation>
    </message>
    <message>
        <source>Teach from them…</source>
        <translation>Damit einlernen…</translation>
    </message>
    <message>
        <source>Teach it from scans of good samples, from the approved PDF, or from both. No defects, zones or settings are needed to begin.</source>
        <translation>Mit Scans von Gutmustern, dem freigegebenen PDF oder beidem einlernen. Für den Anfang sind weder Fehler noch Zonen oder Einstellungen nötig.</translation>
    </message>
    <message>
        <source>Teach one from scans of good units, from its approved artwork, or from both.</source>
        <translation>Eines mit Scans guter Exemplare, seiner freigegebenen Druckvorlage oder beidem einlernen.</translation>
    </message>
    <message>
        <source>Teach the back…</source>
        <translation>Rückseite einlernen…</translation>
    </message>
    <message>
        <source>Teach {}</source>
        <translation>{} einlernen</translation>
    </message>
    <message>
        <source>Teaching did not find these fields again: {lost_names}. Draw them anew.</source>
        <translation>Diese Felder wurden beim Einlernen nicht wiedergefunden: {lost_names}. Bitte neu zeichnen.</translation>
    </message>
    <message>
        <source>Teaching has stopped. {}</source>
        <translation>Das Einlernen wurde abgebrochen. {}</translation>
    </message>
    <message>
        <source>Teaching needs at least one good sample, or the artwork.</source>
        <translation>Das Anlernen braucht mindestens ein Gutmuster oder die Druckvorlage.</translation>
    </message>
    <message>
        <source>That file is already the scan of unit {owner}. Scan unit {number}.</source>
        <translation>Diese Datei ist bereits der Scan von Exemplar {owner}. Exemplar {number} scannen.</translation>
    </message>
    <message>
        <source>That needs 20 good samples</source>
        <translation>Dafür sind 20 Gutmuster nötig</translation>
    </message>
    <message>
        <source>That page is for supervisors. Ask one of them.</source>
        <translation>Diese Seite ist der Prüfleitung vorbehalten. Bitte dort nachfragen.</translation>
    </message>
    <message>
        <source>That password is too easy to guess: it is a common one, or a name, date, sequence or repetition. Use several unrelated words.</source>
        <translation>Dieses Passwort ist zu leicht zu erraten: Es ist verbreitet oder ein Name, ein Datum, eine Folge oder Wiederholung. Mehrere unzusammenhängende Wörter verwenden.</translation>
    </message>
    <message>
        <source>That scan holds {count} units, more than the scan of unit {repeats_unit}. Void only the unit that is repeated, or the smaller scan.</source>
        <translation>Dieser Scan enthält {count} Exemplare, mehr als der Scan von Exemplar {repeats_unit}. Nur das wiederholte Exemplar oder den kleineren Scan annullieren.</translation>
    </message>
    <message>
        <source>That scan holds {count} units, which do not match those scanned with unit {number}. Scan that unit by itself, or its whole sheet.</source>
        <translation>Dieser Scan enthält {count} Exemplare, die nicht zu den mit Exemplar {number} gescannten passen. Dieses Exemplar einzeln oder seinen ganzen Bogen scannen.</translation>
    </message>
    <message>
        <source>That scan holds {units}. Leave the number out.</source>
        <translation>Dieser Scan enthält {units}. Die Anzahl weglassen.</translation>
    </message>
    <message>
        <source>The GPU failed ({detail}). The CPU is used until QC Desktop is restarted.</source>
        <translation>Die GPU ist ausgefallen ({detail}). Bis zum Neustart von QC Desktop wird die CPU verwendet.</translation>
    </message>
    <message>
        <source>The GPU is selected, but none is found. The CPU is used.</source>
        <translation>Die GPU ist gewählt, aber es wurde keine gefunden. Die CPU wird verwendet.</translation>
    </message>
    <message>
        <source>The PDF is cut short or damaged. Copy or scan it again.</source>
        <translation>Das PDF ist unvollständig oder beschädigt. Erneut kopieren oder scannen.</translation>
    </message>
    <message>
        <source>The PDF is cut short, and pages may be lost. Copy or scan it again.</source>
        <translation>Das PDF ist unvollständig, es können Seiten fehlen. Erneut kopieren oder scannen.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Save it without a password.</source>
        <translation>Das PDF ist verschlüsselt. Ohne Passwort speichern.</translation>
    </message>
    <message>
        <source>The ROC plot is a PDF, so give {plot_path} a name that ends in .pdf.</source>
        <translation>Das ROC-Diagramm ist ein PDF, der Name von {plot_path} muss also auf .pdf enden.</translation>
    </message>
    <message>
        <source>The account {actor_name} does not hold the works&apos; signing key. {remedy}If no supervisor can unlock it, replace it under Settings, or with &apos;qc-desktop works --replace-key&apos;.</source>
        <translation>Das Konto {actor_name} besitzt den Signaturschlüssel der Druckerei nicht. {remedy}Kann ihn kein Prüfleiter entsperren, unter Einstellungen oder mit „qc-desktop works --replace-key“ ersetzen.</translation>
    </message>
    <message>
        <source>The account {name} is disabled. Ask a supervisor.</source>
        <translation>Das Konto {name} ist gesperrt. Bitte an die Prüfleitung wenden.</translation>
    </message>
    <message>
        <source>The approved PDF alone is enough to start a short job.</source>
        <translation>Für eine Kleinauflage genügt zu Beginn das freigegebene PDF.</translation>
    </message>
    <message>
        <source>The approved PDF reveals a fault that all the samples share.</source>
        <translation>Das freigegebene PDF deckt einen Fehler auf, den alle Muster teilen.</translation>
    </message>
    <message>
        <source>The approved artwork: a PDF or an image</source>
        <translation>Die freigegebene Druckvorlage: ein PDF oder Bild</translation>
    </message>
    <message>
        <source>The artwork measures {width_mm:.1f} x {height_mm:.1f} mm, but the print measures {print_width_mm:.1f} x {print_height_mm:.1f} mm. Check the artwork&apos;s TrimBox and scale, and the scan&apos;s resolution.</source>
        <translation>Die Druckvorlage misst {width_mm:.1f} x {height_mm:.1f} mm, der Druck aber {print_width_mm:.1f} x {print_height_mm:.1f} mm. TrimBox und Maßstab der Druckvorlage sowie die Scanauflösung prüfen.</translation>
    </message>
    <message>
        <source>The artwork reads &quot;{text}&quot; there.</source>
        <translation>In der Druckvorlage steht dort „{text}“.</translation>
    </message>
    <message>
        <source>The artwork {file_name} states no resolution. Give the unit&apos;s width in mm.</source>
        <translation>Die Druckvorlage {file_name} nennt keine Auflösung. Die Breite des Exemplars in mm angeben.</translation>
    </message>
    <message>
        <source>The artwork {file} cannot be read ({detail}).</source>
        <translation>Die Druckvorlage {file} ist nicht lesbar ({detail}).</translation>
    </message>
    <message>
        <source>The artwork {file} covers more than {max_megapixels} megapixels at {dpi:.0f} dpi. Give a lower resolution.</source>
        <translation>Die Druckvorlage {file} umfasst bei {dpi:.0f} dpi mehr als {max_megapixels} Megapixel. Eine niedrigere Auflösung angeben.</translation>
    </message>
    <message>
        <source>The artwork {file} has no layer or spot colour named {name}.</source>
        <translation>Die Druckvorlage {file} hat keine Ebene oder Sonderfarbe namens {name}.</translation>
    </message>
    <message>
        <source>The artwork {file} has no page {page}. Its page count is {count}.</source>
        <translation>Die Druckvorlage {file} hat keine Seite {page}. Ihre Seitenzahl ist {count}.</translation>
    </message>
    <message>
        <source>The artwork {file} is an empty file. Copy it again.</source>
        <translation>Die Druckvorlage {file} ist eine leere Datei. Erneut kopieren.</translation>
    </message>
    <message>
        <source>The artwork {file} is cut short or damaged, or is neither a PDF nor an image. Copy or export it again.</source>
        <translation>Die Druckvorlage {file} ist unvollständig, beschädigt oder weder PDF noch Bild. Erneut kopieren oder exportieren.</translation>
    </message>
    <message>
        <source>The artwork {file} is encrypted. Ask for a copy without a password.</source>
        <translation>Die Druckvorlage {file} ist verschlüsselt. Eine Kopie ohne Passwort anfordern.</translation>
    </message>
    <message>
        <source>The artwork {file} measures {width_mm:.0f} x {height_mm:.0f} mm, but its long side must be {min_mm} to {max_mm} mm. Export one unit at its true size, with a TrimBox.</source>
        <translation>Die Druckvorlage {file} misst {width_mm:.0f} x {height_mm:.0f} mm, die lange Seite muss aber {min_mm} bis {max_mm} mm betragen. Ein Exemplar in Originalgröße mit TrimBox exportieren.</translation>
    </message>
    <message>
        <source>The barcode {field} has the estimated grade {grade:.1f}, limited by {parameter} (minimum {min_grade:.1f}).</source>
        <translation>Der Barcode {field} hat den geschätzten Grad {grade:.1f}, begrenzt durch {parameter} (Minimum {min_grade:.1f}).</translation>
    </message>
    <message>
        <source>The barcode {field} holds invalid GS1 data ({detail}).</source>
        <translation>Der Barcode {field} enthält ungültige GS1-Daten ({detail}).</translation>
    </message>
    <message>
        <source>The barcode {field} is {symbology}, but must be {expected}.</source>
        <translation>Der Barcode {field} ist {symbology}, muss aber {expected} sein.</translation>
    </message>
    <message>
        <source>The barcode {field} reads only with error correction.</source>
        <translation>Der Barcode {field} ist nur mit Fehlerkorrektur lesbar.</translation>
    </message>
    <message>
        <source>The batch has no expected value for {field}, and unit {unit} reads {value}. Compare that with the order, and settle this to confirm it.</source>
        <translation>Die Charge hat keinen Sollwert für {field}, und Exemplar {unit} zeigt {value}. Mit dem Auftrag vergleichen und zur Bestätigung den Konflikt klären.</translation>
    </message>
    <message>
        <source>The batch is undecided. {blockers}</source>
        <translation>Über die Charge ist nicht entschieden. {blockers}</translation>
    </message>
    <message>
        <source>The batch is {state}.</source>
        <translation>Die Charge ist {state}.</translation>
    </message>
    <message>
        <source>The bottom margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Der untere Rand beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The box does not mark a unit in the first scan, of {size} x {other_size} pixels. Draw it around one whole unit.</source>
        <translation>Der Rahmen markiert kein Exemplar im ersten Scan ({size} x {other_size} Pixel). Ihn um ein ganzes Exemplar ziehen.</translation>
    </message>
    <message>
        <source>The box leaves out print that would never be inspected. Draw it around one whole unit.</source>
        <translation>Der Rahmen lässt Druck aus, der nie geprüft würde. Ihn um ein ganzes Exemplar ziehen.</translation>
    </message>
    <message>
        <source>The box marks too little print to align by. Draw it around one unit.</source>
        <translation>Der Rahmen enthält zu wenig Druck zum Ausrichten. Ihn um ein Exemplar ziehen.</translation>
    </message>
    <message>
        <source>The box takes in part of other units. Draw it around one unit.</source>
        <translation>Der Rahmen erfasst Teile anderer Exemplare. Ihn um ein Exemplar ziehen.</translation>
    </message>
    <message>
        <source>The certificate is created with the first account.</source>
        <translation>Das Zertifikat wird mit dem ersten Konto erstellt.</translation>
    </message>
    <message>
        <source>The check of {station} has been overdue since {due_at}.</source>
        <translation>Die Kontrolle von {station} ist seit {due_at} überfällig.</translation>
    </message>
    <message>
        <source>The check of {station} is valid until {due_at}.</source>
        <translation>Die Kontrolle von {station} gilt bis {due_at}.</translation>
    </message>
    <message>
        <source>The classes follow the works&apos; own table, and imply no one else&apos;s limits.</source>
        <translation>Die Klassen folgen der eigenen Tabelle der Druckerei und stehen für keine fremden Grenzwerte.</translation>
    </message>
    <message>
        <source>The colour is {value:.1f} CIEDE2000 from the usual (limit {upper_limit:.1f}).</source>
        <translation>Die Farbe weicht um {value:.1f} CIEDE2000 vom Üblichen ab (Grenze {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>The column &apos;{}&apos; is none of batch, design, lot_size, lot, press, shift, customer and order, and names no single field of {}. Rename it, or put &apos;#&apos; first to ignore it.</source>
        <translation>Die Spalte „{}“ ist keine von batch, design, lot_size, lot, press, shift, customer und order und bezeichnet kein Feld von {} eindeutig. Umbenennen oder zum Ignorieren „#“ voranstellen.</translation>
    </message>
    <message>
        <source>The comparison with the artwork is not finished.</source>
        <translation>Der Vergleich mit der Druckvorlage ist nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The copied records</source>
        <translation>Die kopierten Aufzeichnungen</translation>
    </message>
    <message>
        <source>The copied records are incomplete, so nothing was moved.</source>
        <translation>Die kopierten Aufzeichnungen sind unvollständig, daher wurde nichts verschoben.</translation>
    </message>
    <message>
        <source>The copy gets the current recipe, and shares tightened inspection with its origin. For another product, teach a new design.</source>
        <translation>Die Kopie erhält das aktuelle Rezept und teilt die verschärfte Prüfung mit ihrem Ursprung. Für ein anderes Produkt ein neues Motiv einlernen.</translation>
    </message>
    <message>
        <source>The correction {value!r} must have {count} characters, one for each of {read!r}. Correct another sample if this one was divided wrongly.</source>
        <translation>Die Korrektur {value!r} muss {count} Zeichen haben, eines für jedes von {read!r}. Ein anderes Muster korrigieren, falls dieses falsch zerlegt wurde.</translation>
    </message>
    <message>
        <source>The cut is not checked: the recipe was not taught where it belongs.</source>
        <translation>Der Schnitt wird nicht geprüft: Dem Rezept wurde seine Lage nicht eingelernt.</translation>
    </message>
    <message>
        <source>The cut is {value:.1f} mm askew along one side (limit {upper_limit:.1f} mm).</source>
        <translation>Der Schnitt läuft an einer Seite {value:.1f} mm schief (Grenze {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The cut was not checked on {unchecked:,} of {captures}, and only on some edges of {partial:,}: the paper&apos;s edge did not show in the scan or in the teach samples.</source>
        <translation>Insgesamt {captures}; der Schnitt wurde bei {unchecked:,} nicht und bei {partial:,} nur an einigen Kanten geprüft: Die Papierkante war im Scan oder in den Einlernmustern nicht sichtbar.</translation>
    </message>
    <message>
        <source>The cut was not checked on {unchecked:,} of {captures}: the paper&apos;s edge did not show in the scan or in the teach samples.</source>
        <translation>Insgesamt {captures}; der Schnitt wurde bei {unchecked:,} nicht geprüft: Die Papierkante war im Scan oder in den Einlernmustern nicht sichtbar.</translation>
    </message>
    <message>
        <source>The cut&apos;s limit must be from {minimum:g} to {maximum:g} mm, not {limit_mm:g}.</source>
        <translation>Die Schnitttoleranz muss {minimum:g} bis {maximum:g} mm betragen, nicht {limit_mm:g}.</translation>
    </message>
    <message>
        <source>The database is kept busy by another station. Try again later.</source>
        <translation>Die Datenbank ist durch eine andere Station belegt. Später erneut versuchen.</translation>
    </message>
    <message>
        <source>The database {address} cannot be used: {cause}. Ask its administrator.</source>
        <translation>Die Datenbank {address} ist nicht nutzbar: {cause}. Bitte an ihren Administrator wenden.</translation>
    </message>
    <message>
        <source>The database {address} needs its password.</source>
        <translation>Die Datenbank {address} verlangt ihr Passwort.</translation>
    </message>
    <message>
        <source>The database {address} turned this station away: {cause}.</source>
        <translation>Die Datenbank {address} hat diese Station abgewiesen: {cause}.</translation>
    </message>
    <message>
        <source>The database {path} cannot be used: {error}. Check that the disk has free space and try again; if it is damaged, restore a backup.</source>
        <translation>Die Datenbank {path} ist nicht nutzbar: {error}. Freien Speicherplatz prüfen und erneut versuchen; ist sie beschädigt, eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>The database {path} is kept busy by another program. Try again later.</source>
        <translation>Die Datenbank {path} ist durch ein anderes Programm belegt. Später erneut versuchen.</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Die Standardsprache</translation>
    </message>
    <message>
        <source>The demo is ready. Open it from the Start page.</source>
        <translation>Die Demo ist bereit. Sie lässt sich auf der Startseite öffnen.</translation>
    </message>
    <message>
        <source>The design was not found in the scan. It may be another design, a side that was not taught, or badly misprinted.</source>
        <translation>Das Motiv wurde im Scan nicht gefunden. Es kann ein anderes Motiv, eine nicht eingelernte Seite oder stark verdruckt sein.</translation>
    </message>
    <message>
        <source>The detectors gave no usable result. Scan it again, or judge it by eye.</source>
        <translation>Die Detektoren lieferten kein brauchbares Ergebnis. Erneut scannen oder visuell beurteilen.</translation>
    </message>
    <message>
        <source>The device does not answer. Check its name, power and cable, and scan again.</source>
        <translation>Das Gerät antwortet nicht. Namen, Stromversorgung und Kabel prüfen und erneut scannen.</translation>
    </message>
    <message>
        <source>The device is busy. Close other programs that use it, and scan again.</source>
        <translation>Das Gerät ist belegt. Andere Programme schließen, die es nutzen, und erneut scannen.</translation>
    </message>
    <message>
        <source>The device is in use for {}. Stop it.</source>
        <translation>Das Gerät wird für {} verwendet. Bitte stoppen.</translation>
    </message>
    <message>
        <source>The device reported an error. Check it and its settings, and scan again.</source>
        <translation>Das Gerät hat einen Fehler gemeldet. Gerät und Einstellungen prüfen und erneut scannen.</translation>
    </message>
    <message>
        <source>The device sent exactly the same image as for an earlier page: the page is blank, or the device is stuck. Look at the unit, and scan it again.</source>
        <translation>Das Gerät hat genau dasselbe Bild wie für eine frühere Seite gesendet: Die Seite ist leer, oder das Gerät hängt. Das Exemplar ansehen und erneut scannen.</translation>
    </message>
    <message>
        <source>The die line {name} of the artwork {file} is not one closed outline. Choose another, or none.</source>
        <translation>Die Stanzkontur {name} der Druckvorlage {file} ist keine einzelne geschlossene Kontur. Eine andere oder keine wählen.</translation>
    </message>
    <message>
        <source>The directory {category} holds stored files, but the table {table} is empty: the records have been emptied or replaced.</source>
        <translation>Das Verzeichnis {category} enthält gespeicherte Dateien, aber die Tabelle {table} ist leer: Die Aufzeichnungen wurden geleert oder ersetzt.</translation>
    </message>
    <message>
        <source>The draft of {design} is version {version}, not {other_version}. Review that.</source>
        <translation>Der Entwurf von {design} ist Version {version}, nicht {other_version}. Bitte diesen prüfen.</translation>
    </message>
    <message>
        <source>The error log is {}.</source>
        <translation>Das Fehlerprotokoll ist {}.</translation>
    </message>
    <message>
        <source>The expected value of {field_name}</source>
        <translation>Der Sollwert von {field_name}</translation>
    </message>
    <message>
        <source>The feeder held several sheets. Load only one. The scans are in {parent}.</source>
        <translation>Im Einzug lagen mehrere Bogen. Nur einen einlegen. Die Scans liegen in {parent}.</translation>
    </message>
    <message>
        <source>The feeder is empty. Load it, and scan again.</source>
        <translation>Der Einzug ist leer. Einlegen und erneut scannen.</translation>
    </message>
    <message>
        <source>The feeder is jammed. Clear it, put back the sheets not yet scanned, and scan again.</source>
        <translation>Papierstau im Einzug. Beheben, die noch nicht gescannten Bogen wieder einlegen und erneut scannen.</translation>
    </message>
    <message>
        <source>The feeder took several sheets at once. Put them back, and scan again.</source>
        <translation>Der Einzug hat mehrere Bogen zugleich eingezogen. Wieder einlegen und erneut scannen.</translation>
    </message>
    <message>
        <source>The field name {field_name!r} has surplus spaces.</source>
        <translation>Der Feldname {field_name!r} enthält überzählige Leerzeichen.</translation>
    </message>
    <message>
        <source>The field {field_name!r} has no sample {index}, only {count}.</source>
        <translation>Das Feld {field_name!r} hat kein Muster {index}, nur {count}.</translation>
    </message>
    <message>
        <source>The field {field_name!r} is invalid. {error}</source>
        <translation>Das Feld {field_name!r} ist ungültig. {error}</translation>
    </message>
    <message>
        <source>The field {field_name!r} {problem}.</source>
        <translation>Das Feld {field_name!r} {problem}.</translation>
    </message>
    <message>
        <source>The field {field_name} cannot agree with itself.</source>
        <translation>Das Feld {field_name} kann nicht mit sich selbst abgeglichen werden.</translation>
    </message>
    <message>
        <source>The field {field_name} has no samples. Only text that teaching found has them.</source>
        <translation>Das Feld {field_name} hat keine Muster. Nur beim Einlernen gefundener Text hat welche.</translation>
    </message>
    <message>
        <source>The field {field} is missing or unreadable.</source>
        <translation>Das Feld {field} fehlt oder ist unlesbar.</translation>
    </message>
    <message>
        <source>The field {field} may read {value}, but the reading is doubtful.</source>
        <translation>Das Feld {field} lautet möglicherweise {value}, der Lesewert ist aber unsicher.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, but must read {expected}.</source>
        <translation>Das Feld {field} lautet {value}, muss aber {expected} lauten.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, but {other_field} reads {other_value}.</source>
        <translation>Das Feld {field} lautet {value}, aber {other_field} lautet {other_value}.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which does not have the format {format}.</source>
        <translation>Das Feld {field} lautet {value} und hat damit nicht das Format {format}.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which fails its check digit ({scheme}).</source>
        <translation>Das Feld {field} lautet {value}, die Prüfziffer stimmt nicht ({scheme}).</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which is not in the batch&apos;s list.</source>
        <translation>Das Feld {field} lautet {value}, was nicht in der Liste der Charge steht.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which is outside {first} to {last}.</source>
        <translation>Das Feld {field} lautet {value} und liegt außerhalb von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The field {name} has two expected values. Give one, a range or a list.</source>
        <translation>Das Feld {name} hat zwei Sollwerte. Einen Wert, einen Bereich oder eine Liste angeben.</translation>
    </message>
    <message>
        <source>The fields of the {side} have changed. Edit them anew.</source>
        <translation>Die Felder der {side} haben sich geändert. Bitte neu bearbeiten.</translation>
    </message>
    <message>
        <source>The file cannot be read ({detail}).</source>
        <translation>Die Datei ist nicht lesbar ({detail}).</translation>
    </message>
    <message>
        <source>The file cannot be read ({detail}). Copy it again.</source>
        <translation>Die Datei ist nicht lesbar ({detail}). Erneut kopieren.</translation>
    </message>
    <message>
        <source>The file has no page {page}.</source>
        <translation>Die Datei hat keine Seite {page}.</translation>
    </message>
    <message>
        <source>The file holds no page. Scan it again.</source>
        <translation>Die Datei enthält keine Seite. Erneut scannen.</translation>
    </message>
    <message>
        <source>The file holds only a thumbnail. Scan it again.</source>
        <translation>Die Datei enthält nur ein Vorschaubild. Erneut scannen.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged ({detail}). Copy or scan it again.</source>
        <translation>Die Datei ist unvollständig oder beschädigt ({detail}). Erneut kopieren oder scannen.</translation>
    </message>
    <message>
        <source>The file is empty, damaged, or not a JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 or PNM image. Scan it again in one of these formats.</source>
        <translation>Die Datei ist leer, beschädigt oder kein Bild im Format JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 oder PNM. In einem dieser Formate erneut scannen.</translation>
    </message>
    <message>
        <source>The file is from a teach set.</source>
        <translation>Die Datei stammt aus einem Einlernsatz.</translation>
    </message>
    <message>
        <source>The file is from batch {other}.</source>
        <translation>Die Datei stammt aus Charge {other}.</translation>
    </message>
    <message>
        <source>The file is in {format} format, which cannot be read. Save it as JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 or PNM.</source>
        <translation>Die Datei hat das nicht lesbare Format {format}. Als JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 oder PNM speichern.</translation>
    </message>
    <message>
        <source>The file is larger than {max_size_gb} GB. Save fewer pages in each file.</source>
        <translation>Die Datei ist größer als {max_size_gb} GB. Weniger Seiten je Datei speichern.</translation>
    </message>
    <message>
        <source>The file names of unit {unit} do not show that its sides belong together, so a missing back and next front could go unnoticed. After the last scan, count the units that you scanned, and settle this if the batch has as many.</source>
        <translation>Die Dateinamen von Exemplar {unit} belegen nicht, dass seine Seiten zusammengehören; eine fehlende Rückseite samt nächster Vorderseite könnte also unbemerkt bleiben. Nach dem letzten Scan die gescannten Exemplare zählen und den Konflikt klären, wenn die Charge ebenso viele hat.</translation>
    </message>
    <message>
        <source>The file was overwritten before it was inspected. Scan it again.</source>
        <translation>Die Datei wurde vor der Prüfung überschrieben. Erneut scannen.</translation>
    </message>
    <message>
        <source>The files state no resolution, so give the scale.</source>
        <translation>Die Dateien nennen keine Auflösung, bitte den Maßstab angeben.</translation>
    </message>
    <message>
        <source>The files state no resolution. Give the scale, and teach again.</source>
        <translation>Die Dateien nennen keine Auflösung. Den Maßstab angeben und neu einlernen.</translation>
    </message>
    <message>
        <source>The files state {:.0f} dpi.</source>
        <translation>Die Dateien nennen {:.0f} dpi.</translation>
    </message>
    <message>
        <source>The first account must be a supervisor. Create that one first.</source>
        <translation>Das erste Konto muss ein Prüfleiter sein. Dieses zuerst anlegen.</translation>
    </message>
    <message>
        <source>The first line, &apos;{values}&apos;, is neither the heading &apos;{field_name}&apos; nor clearly a value of that field. Head the column &apos;{field_name}&apos;.</source>
        <translation>Die erste Zeile, „{values}“, ist weder die Überschrift „{field_name}“ noch eindeutig ein Wert dieses Feldes. Die Spalte mit „{field_name}“ überschreiben.</translation>
    </message>
    <message>
        <source>The first scan of unit {} is unreadable, and may show a whole sheet.</source>
        <translation>Der erste Scan von Exemplar {} ist unlesbar und zeigt möglicherweise einen ganzen Bogen.</translation>
    </message>
    <message>
        <source>The folder cannot be reached ({error}). Watching resumes when it is back.</source>
        <translation>Der Ordner ist nicht erreichbar ({error}). Die Überwachung geht weiter, sobald er wieder da ist.</translation>
    </message>
    <message>
        <source>The folder that the scanner saves into</source>
        <translation>Der Ordner, in den der Scanner speichert</translation>
    </message>
    <message>
        <source>The folder to keep this side&apos;s samples in</source>
        <translation>Der Ordner für die Muster dieser Seite</translation>
    </message>
    <message>
        <source>The folder {parent} does not exist. Choose another for the ROC plot.</source>
        <translation>Der Ordner {parent} existiert nicht. Für das ROC-Diagramm einen anderen wählen.</translation>
    </message>
    <message>
        <source>The folder {} cannot be reached. Connect it, or choose another.</source>
        <translation>Der Ordner {} ist nicht erreichbar. Verbinden oder einen anderen wählen.</translation>
    </message>
    <message>
        <source>The format {mask!r} has an invalid count in {match!r}.</source>
        <translation>Das Format {mask!r} hat eine ungültige Anzahl in {match!r}.</translation>
    </message>
    <message>
        <source>The format {mask!r} is malformed at {remainder!r}.</source>
        <translation>Das Format {mask!r} ist bei {remainder!r} fehlerhaft.</translation>
    </message>
    <message>
        <source>The front and back of unit {unit} are {value:.1f} mm out of register (limit {limit:.1f} mm). Add a miscut defect to the unit if you confirm it, and then settle this.</source>
        <translation>Vorder- und Rückseite von Exemplar {unit} sind um {value:.1f} mm aus dem Register (Grenze {limit:.1f} mm). Trifft das zu, dem Exemplar einen Verschnitt hinzufügen und dann den Konflikt klären.</translation>
    </message>
    <message>
        <source>The front and the back now differ in size. Teach the back again.</source>
        <translation>Vorder- und Rückseite sind jetzt verschieden groß. Die Rückseite neu einlernen.</translation>
    </message>
    <message>
        <source>The front of {design} has not been taught. Teach that first.</source>
        <translation>Die Vorderseite von {design} ist nicht eingelernt. Diese zuerst einlernen.</translation>
    </message>
    <message>
        <source>The heading &apos;{}&apos; is repeated.</source>
        <translation>Die Überschrift „{}“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>The image is larger than {max_megapixels} megapixels. Scan it at a lower resolution.</source>
        <translation>Das Bild ist größer als {max_megapixels} Megapixel. Mit niedrigerer Auflösung scannen.</translation>
    </message>
    <message>
        <source>The inspection is not finished, so the lot has no result.</source>
        <translation>Die Prüfung ist nicht abgeschlossen, das Los hat daher kein Ergebnis.</translation>
    </message>
    <message>
        <source>The interval must be 1 to {max_interval_hours} hours, got {interval_hours}.</source>
        <translation>Das Intervall muss 1 bis {max_interval_hours} Stunden betragen, nicht {interval_hours}.</translation>
    </message>
    <message>
        <source>The job may run, although it differs from its artwork.</source>
        <translation>Der Auftrag darf laufen, obwohl er von seiner Druckvorlage abweicht.</translation>
    </message>
    <message>
        <source>The job may run.</source>
        <translation>Der Auftrag darf laufen.</translation>
    </message>
    <message>
        <source>The job may run. This releases no lot for delivery.</source>
        <translation>Der Auftrag darf laufen. Damit ist kein Los zur Lieferung freigegeben.</translation>
    </message>
    <message>
        <source>The job must not run.</source>
        <translation>Der Auftrag darf nicht laufen.</translation>
    </message>
    <message>
        <source>The key in {path} must be RSA of at least {min_rsa_bits} bits, or ECDSA of at least {min_ec_bits}.</source>
        <translation>Der Schlüssel in {path} muss RSA mit mindestens {min_rsa_bits} Bit oder ECDSA mit mindestens {min_ec_bits} sein.</translation>
    </message>
    <message>
        <source>The key usage of the certificate in {path} forbids signing.</source>
        <translation>Die Schlüsselverwendung des Zertifikats in {path} verbietet das Signieren.</translation>
    </message>
    <message>
        <source>The last {lot_count} lots have {defective_count} defective among {unit_count} sampled units, and the limit number for AQL {aql:g} is {limit}.</source>
        <translation>Die letzten {lot_count} Lose haben {defective_count} fehlerhafte unter {unit_count} entnommenen Exemplaren, und die Grenzzahl für AQL {aql:g} ist {limit}.</translation>
    </message>
    <message>
        <source>The latest lots that count</source>
        <translation>Die letzten maßgeblichen Lose</translation>
    </message>
    <message>
        <source>The left margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Der linke Rand beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The length is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Die Länge beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The limit applies to the length, the width, each margin, the skew, and the register between front and back. Scan on a dark backing, with some of it showing on every side.</source>
        <translation>Die Toleranz gilt für Länge, Breite, jeden Rand, den Schiefschnitt und das Register zwischen Vorder- und Rückseite. Auf dunklem Hintergrund scannen, der an jeder Seite sichtbar bleibt.</translation>
    </message>
    <message>
        <source>The list &apos;{}&apos; is not a file in the folder of the orders.</source>
        <translation>Die Liste „{}“ ist keine Datei im Ordner der Aufträge.</translation>
    </message>
    <message>
        <source>The list of values</source>
        <translation>Die Werteliste</translation>
    </message>
    <message>
        <source>The lot cannot ship until you have looked at {overrides} and acknowledged each.</source>
        <translation>Das Los kann erst ausgeliefert werden, wenn Sie {overrides} angesehen und jeweils quittiert haben.</translation>
    </message>
    <message>
        <source>The lot cannot ship with {units} undecided. Return the batch to review.</source>
        <translation>Das Los kann nicht ausgeliefert werden, unentschieden: {units}. Die Charge zur Bewertung zurückgeben.</translation>
    </message>
    <message>
        <source>The lot cannot ship yet. Overrides to look at and acknowledge: {}.</source>
        <translation>Das Los kann noch nicht ausgeliefert werden. Anzusehende und zu quittierende Eingriffe: {}.</translation>
    </message>
    <message>
        <source>The lot does not ship.</source>
        <translation>Das Los wird nicht ausgeliefert.</translation>
    </message>
    <message>
        <source>The lot failed inspection, and is delivered as an exception.</source>
        <translation>Das Los hat die Prüfung nicht bestanden und wird ausnahmsweise geliefert.</translation>
    </message>
    <message>
        <source>The lot had a rejection earlier: see below.</source>
        <translation>Das Los wurde zuvor zurückgewiesen: siehe unten.</translation>
    </message>
    <message>
        <source>The lot has been resubmitted as {later}. Work on that batch.</source>
        <translation>Das Los wurde als {later} wiedervorgestellt. Mit dieser Charge weiterarbeiten.</translation>
    </message>
    <message>
        <source>The lot is held, to be sorted and resubmitted.</source>
        <translation>Das Los wird gesperrt, sortiert und wiedervorgestellt.</translation>
    </message>
    <message>
        <source>The lot is released for delivery.</source>
        <translation>Das Los ist zur Lieferung freigegeben.</translation>
    </message>
    <message>
        <source>The lot must be sorted and inspected again before any delivery.</source>
        <translation>Das Los muss vor jeder Lieferung sortiert und erneut geprüft werden.</translation>
    </message>
    <message>
        <source>The lot must not be delivered.</source>
        <translation>Das Los darf nicht geliefert werden.</translation>
    </message>
    <message>
        <source>The lot ships although it is rejected.</source>
        <translation>Das Los wird trotz Rückweisung ausgeliefert.</translation>
    </message>
    <message>
        <source>The lot ships.</source>
        <translation>Das Los wird ausgeliefert.</translation>
    </message>
    <message>
        <source>The lot size &apos;{}&apos; is neither a whole number nor the word &apos;screening&apos;.</source>
        <translation>Der Losumfang „{}“ ist weder eine ganze Zahl noch das Wort „screening“.</translation>
    </message>
    <message>
        <source>The marked unit lies too far askew for a box to give its size. Mark one that lies straighter, or scan it again.</source>
        <translation>Das markierte Exemplar liegt zu schief, als dass ein Rahmen seine Größe ergäbe. Ein gerader liegendes markieren oder erneut scannen.</translation>
    </message>
    <message>
        <source>The name &apos;{name}&apos; differs from that of {noun} &apos;{equivalents}&apos; only in case, spacing or look-alike characters. Use &apos;{equivalents}&apos;, or choose a distinct name.</source>
        <translation>Der Name „{name}“ unterscheidet sich von „{equivalents}“ ({noun}) nur in Groß-/Kleinschreibung, Leerzeichen oder ähnlich aussehenden Zeichen. „{equivalents}“ verwenden oder einen eindeutigen Namen wählen.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Name oder Passwort ist falsch.</translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation>Name oder Wiederherstellungscode ist falsch.</translation>
    </message>
    <message>
        <source>The new scan of unit {}</source>
        <translation>Der neue Scan von Exemplar {}</translation>
    </message>
    <message>
        <source>The new scan of unit {}: {}.</source>
        <translation>Der neue Scan von Exemplar {}: {}.</translation>
    </message>
    <message>
        <source>The newer recipe did not find this unit. Scan it again, or judge it by eye.</source>
        <translation>Das neuere Rezept hat dieses Exemplar nicht gefunden. Erneut scannen oder visuell beurteilen.</translation>
    </message>
    <message>
        <source>The next heat map</source>
        <translation>Nächste Heatmap</translation>
    </message>
    <message>
        <source>The next layer</source>
        <translation>Nächste Ebene</translation>
    </message>
    <message>
        <source>The options of {device} must be numbers, got {options}.</source>
        <translation>Die Optionen von {device} müssen Zahlen sein, nicht {options}.</translation>
    </message>
    <message>
        <source>The outline follows &quot;{name}&quot;.</source>
        <translation>Der Umriss folgt „{name}“.</translation>
    </message>
    <message>
        <source>The outline is larger than the defect</source>
        <translation>Die Kontur ist größer als der Fehler</translation>
    </message>
    <message>
        <source>The page went through the scanner, but was not received. Scan it again.</source>
        <translation>Die Seite lief durch den Scanner, wurde aber nicht empfangen. Erneut scannen.</translation>
    </message>
    <message>
        <source>The password of {} is set.</source>
        <translation>Das Passwort von {} ist gesetzt.</translation>
    </message>
    <message>
        <source>The position step of {field_name} needs the scope &apos;unique&apos;, and must not be 0.</source>
        <translation>Der Schritt je Nutzen von {field_name} erfordert die Geltung „eindeutig“ und darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>The preset is kept on this computer. Dates such as last month stay relative.</source>
        <translation>Die Vorlage wird auf diesem Computer gespeichert. Zeiträume wie „Letzter Monat“ bleiben relativ.</translation>
    </message>
    <message>
        <source>The print is doubled, at {value:.1f}% of its contrast (limit {upper_limit:.1f}%).</source>
        <translation>Der Druck dubliert mit {value:.1f}% seines Kontrasts (Grenze {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>The print matches too little of the design. It may be another design, cut off, or badly misprinted.</source>
        <translation>Der Druck entspricht dem Motiv zu wenig. Es kann ein anderes Motiv, angeschnitten oder stark verdruckt sein.</translation>
    </message>
    <message>
        <source>The print varies too much for a short job: {count} of the {total} samples would read as suspect. Teach from 20 good units or more, from at least 8 sheets if they are uncut.</source>
        <translation>Der Druck schwankt zu stark für eine Kleinauflage: {count} der {total} Muster wären verdächtig. Mit mindestens 20 guten Exemplaren einlernen, ungeschnitten aus mindestens 8 Bogen.</translation>
    </message>
    <message>
        <source>The printer did not take the report. Check it, or save the report.</source>
        <translation>Der Drucker hat den Bericht nicht angenommen. Drucker prüfen oder den Bericht speichern.</translation>
    </message>
    <message>
        <source>The product&apos;s name or article number</source>
        <translation>Name oder Artikelnummer des Produkts</translation>
    </message>
    <message>
        <source>The recipe cannot be written ({error}). Free some space.</source>
        <translation>Das Rezept kann nicht geschrieben werden ({error}). Speicherplatz freigeben.</translation>
    </message>
    <message>
        <source>The recipe has detectors or checks that this QC Desktop does not know ({unknown}). Upgrade this one.</source>
        <translation>Das Rezept enthält Detektoren oder Prüfungen, die dieses QC Desktop nicht kennt ({unknown}). Bitte aktualisieren.</translation>
    </message>
    <message>
        <source>The recipe has no field &apos;{name}&apos;. Its fields: {listed}.</source>
        <translation>Das Rezept hat kein Feld „{name}“. Seine Felder: {listed}.</translation>
    </message>
    <message>
        <source>The recipe in {directory} is missing or damaged. Restore it or teach again.</source>
        <translation>Das Rezept in {directory} fehlt oder ist beschädigt. Wiederherstellen oder neu einlernen.</translation>
    </message>
    <message>
        <source>The recipe is what the software learned about this design, with the works&apos; limits. It gives the expected print, and each scan is examined by the detectors below. What one of them reports is a finding, which a person then confirms as a defect or dismisses.</source>
        <translation>Das Rezept ist das, was die Software über dieses Motiv gelernt hat, samt den Grenzwerten der Druckerei. Es liefert den Solldruck, und jeder Scan wird von den folgenden Detektoren untersucht. Was einer davon meldet, ist ein Befund, den eine Person dann als Fehler bestätigt oder verwirft.</translation>
    </message>
    <message>
        <source>The recipe of {design} has just changed. Try again.</source>
        <translation>Das Rezept von {design} hat sich soeben geändert. Erneut versuchen.</translation>
    </message>
    <message>
        <source>The recipe of {design} names no device. Choose one.</source>
        <translation>Das Rezept von {design} nennt kein Gerät. Bitte eines wählen.</translation>
    </message>
    <message>
        <source>The recipe was checked against the artwork {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>Das Rezept wurde mit der Druckvorlage {file}, Seite {page}, SHA-256 {sha256} abgeglichen.</translation>
    </message>
    <message>
        <source>The recipe was made from the artwork {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>Das Rezept wurde aus der Druckvorlage {file}, Seite {page}, SHA-256 {sha256} erstellt.</translation>
    </message>
    <message>
        <source>The recipe was not compared with artwork.</source>
        <translation>Das Rezept wurde mit keiner Druckvorlage abgeglichen.</translation>
    </message>
    <message>
        <source>The recipe was taught by a newer QC Desktop. Upgrade this one.</source>
        <translation>Das Rezept wurde mit einem neueren QC Desktop eingelernt. Bitte dieses aktualisieren.</translation>
    </message>
    <message>
        <source>The recipe was taught without a {kind} reader, so it cannot check the field {name!r}. Teach the design again.</source>
        <translation>Das Rezept wurde ohne den Leser für „{kind}“ eingelernt und kann das Feld {name!r} nicht prüfen. Das Motiv neu einlernen.</translation>
    </message>
    <message>
        <source>The records</source>
        <translation>Die Aufzeichnungen</translation>
    </message>
    <message>
        <source>The records are damaged</source>
        <translation>Die Aufzeichnungen sind beschädigt</translation>
    </message>
    <message>
        <source>The records are damaged: {path} is {state}, but the workspace holds stored files. Restore a backup into a new folder.</source>
        <translation>Die Aufzeichnungen sind beschädigt: {path} ist {state}, aber der Arbeitsbereich enthält gespeicherte Dateien. Eine Sicherung in einem neuen Ordner wiederherstellen.</translation>
    </message>
    <message>
        <source>The recovery code of {account_name} does not unlock the signing key. They should get a new one.</source>
        <translation>Der Wiederherstellungscode von {account_name} entsperrt den Signaturschlüssel nicht. Es sollte ein neuer erstellt werden.</translation>
    </message>
    <message>
        <source>The reference sheet</source>
        <translation>Der Referenzbogen</translation>
    </message>
    <message>
        <source>The reference sheet has too little fine print to be measured.</source>
        <translation>Der Referenzbogen hat zu wenig Feinzeichnung zum Messen.</translation>
    </message>
    <message>
        <source>The reference sheet is too small in the scan to be measured.</source>
        <translation>Der Referenzbogen ist im Scan zu klein zum Messen.</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Der Bericht</translation>
    </message>
    <message>
        <source>The report cannot be shown</source>
        <translation>Der Bericht kann nicht angezeigt werden</translation>
    </message>
    <message>
        <source>The report cannot print {code} ({name}) in {text!r:.60}. Write it in Latin, Greek, Cyrillic, Hebrew, Arabic, Thai or Chinese characters.</source>
        <translation>Der Bericht kann {code} ({name}) in {text!r:.60} nicht drucken. Lateinische, griechische, kyrillische, hebräische, arabische, thailändische oder chinesische Zeichen verwenden.</translation>
    </message>
    <message>
        <source>The report has gone to the printer.</source>
        <translation>Der Bericht wurde an den Drucker gesendet.</translation>
    </message>
    <message>
        <source>The report has no page {}. Its last page is {}.</source>
        <translation>Der Bericht hat keine Seite {}. Die letzte Seite ist {}.</translation>
    </message>
    <message>
        <source>The report is a PDF, so give {target} a name that ends in .pdf.</source>
        <translation>Der Bericht ist ein PDF, der Name von {target} muss also auf .pdf enden.</translation>
    </message>
    <message>
        <source>The report is not valid. {}</source>
        <translation>Der Bericht ist nicht gültig. {}</translation>
    </message>
    <message>
        <source>The report is valid. {}</source>
        <translation>Der Bericht ist gültig. {}</translation>
    </message>
    <message>
        <source>The report of revision {revision} has been altered. Verify the records.</source>
        <translation>Der Bericht der Revision {revision} wurde verändert. Die Aufzeichnungen verifizieren.</translation>
    </message>
    <message>
        <source>The rescan of unit {unit} has the {field} {value}, not {other_value}. Void it if it shows another unit, or else correct the reading.</source>
        <translation>Der neue Scan von Exemplar {unit} hat im Feld {field} den Wert {value}, nicht {other_value}. Annullieren, falls er ein anderes Exemplar zeigt, sonst den Lesewert korrigieren.</translation>
    </message>
    <message>
        <source>The resolution is too low to grade the barcode {field}: it has {module_px:.1f} pixels a module, and needs {min_module_px:g}. Scan at {dpi:.0f} dpi or more.</source>
        <translation>Die Auflösung ist zu niedrig, um den Barcode {field} zu bewerten: Er hat {module_px:.1f} Pixel je Modul und braucht {min_module_px:g}. Mit mindestens {dpi:.0f} dpi scannen.</translation>
    </message>
    <message>
        <source>The result is a new recipe version, with the design&apos;s rules kept.</source>
        <translation>Es entsteht eine neue Rezeptversion; die Regeln des Motivs bleiben erhalten.</translation>
    </message>
    <message>
        <source>The result {} no longer stands. Ask for the current revision.</source>
        <translation>Das Ergebnis „{}“ gilt nicht mehr. Bitte die aktuelle Revision anfordern.</translation>
    </message>
    <message>
        <source>The review of {unit} has changed while teaching ran. Teach again.</source>
        <translation>Die Bewertung von {unit} hat sich während des Einlernens geändert. Neu einlernen.</translation>
    </message>
    <message>
        <source>The right margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Der rechte Rand beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The same as the batch</source>
        <translation>Wie die Charge</translation>
    </message>
    <message>
        <source>The same for every open unit of this scan</source>
        <translation>Ebenso für jedes offene Exemplar dieses Scans</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Die Stichprobe</translation>
    </message>
    <message>
        <source>The sample failed: it has too many defective units ({}).</source>
        <translation>Die Stichprobe hat nicht bestanden: zu viele fehlerhafte Exemplare ({}).</translation>
    </message>
    <message>
        <source>The sample has {unit_count} units, but the lot only {lot_size}: void repeated scans or correct the lot size.</source>
        <translation>Die Stichprobe hat {unit_count} Exemplare, das Los aber nur {lot_size}: Wiederholte Scans annullieren oder den Losumfang korrigieren.</translation>
    </message>
    <message>
        <source>The sample is short: {unit_count} of {required_unit_count} units.</source>
        <translation>Die Stichprobe ist unvollständig: {unit_count} von {required_unit_count} Exemplaren.</translation>
    </message>
    <message>
        <source>The sample passed in every class of defect.</source>
        <translation>Die Stichprobe hat in jeder Fehlerklasse bestanden.</translation>
    </message>
    <message>
        <source>The sample passed, but the supervisor withheld the lot: see the disposition.</source>
        <translation>Die Stichprobe hat bestanden, aber die Prüfleitung hat das Los gesperrt: siehe Verwendungsentscheid.</translation>
    </message>
    <message>
        <source>The samples do not show page {page} of the artwork {file}. Check the file and the page.</source>
        <translation>Die Muster zeigen nicht Seite {page} der Druckvorlage {file}. Datei und Seite prüfen.</translation>
    </message>
    <message>
        <source>The samples have no design in common, or it has too little detail to align by. Teach from scans of one side of one design, and mark one unit if they show several.</source>
        <translation>Die Muster haben kein gemeinsames Motiv, oder es hat zu wenig Zeichnung zum Ausrichten. Mit Scans einer Seite eines Motivs einlernen und ein Exemplar markieren, falls sie mehrere zeigen.</translation>
    </message>
    <message>
        <source>The samples in {directory} were scanned with {summary}. Use those settings, or another folder.</source>
        <translation>Die Muster in {directory} wurden mit {summary} gescannt. Diese Einstellungen oder einen anderen Ordner verwenden.</translation>
    </message>
    <message>
        <source>The samples of {corrected_names} are new. Correct their readings anew.</source>
        <translation>Die Muster von {corrected_names} sind neu. Ihre Lesewerte erneut korrigieren.</translation>
    </message>
    <message>
        <source>The samples share these differences, so the recipe has learned them as correct. Accept one that may print as it does. Reject a fault.</source>
        <translation>Alle Muster teilen diese Abweichungen, das Rezept hat sie daher als richtig gelernt. Akzeptieren, was so gedruckt werden darf. Fehler ablehnen.</translation>
    </message>
    <message>
        <source>The samples state no resolution, so sizes in mm are unknown. Give the resolution in dpi or the unit&apos;s width in mm.</source>
        <translation>Die Muster nennen keine Auflösung, Maße in mm sind daher unbekannt. Die Auflösung in dpi oder die Breite des Exemplars in mm angeben.</translation>
    </message>
    <message>
        <source>The samples were enough only for a short job, whose false alarms are not measured. For a whole recipe, teach from 20 different units, or from 8 sheets or more.</source>
        <translation>Die Muster reichten nur für eine Kleinauflage, deren Fehlalarme nicht gemessen werden. Für ein vollständiges Rezept mit 20 verschiedenen Exemplaren oder mindestens 8 Bogen anlernen.</translation>
    </message>
    <message>
        <source>The sampling plan is worked out again. The report shows the correction.</source>
        <translation>Der Stichprobenplan wird neu bestimmt. Der Bericht zeigt die Korrektur.</translation>
    </message>
    <message>
        <source>The scan does not show the whole reference sheet of the baseline. Scan that sheet.</source>
        <translation>Der Scan zeigt nicht den ganzen Bogen der Referenzmessung. Diesen Bogen scannen.</translation>
    </message>
    <message>
        <source>The scan has no colour, but the good samples had. Scan it again, in colour.</source>
        <translation>Der Scan hat keine Farbe, die Gutmuster hatten welche. Erneut in Farbe scannen.</translation>
    </message>
    <message>
        <source>The scan has only {scale:.0%} of the resolution that the design was taught at. Scan it again at that resolution.</source>
        <translation>Der Scan hat nur {scale:.0%} der Auflösung, mit der das Motiv eingelernt wurde. Mit dieser Auflösung erneut scannen.</translation>
    </message>
    <message>
        <source>The scan has too low a resolution, or shows too little of the unit. Scan the whole unit at {dpi:.0f} dpi.</source>
        <translation>Der Scan hat eine zu niedrige Auflösung oder zeigt zu wenig vom Exemplar. Das ganze Exemplar mit {dpi:.0f} dpi scannen.</translation>
    </message>
    <message>
        <source>The scan has too low a resolution. Scan it again, at that of the good samples.</source>
        <translation>Der Scan hat eine zu niedrige Auflösung. Mit der der Gutmuster erneut scannen.</translation>
    </message>
    <message>
        <source>The scan holds more than one unit. Scan each unit by itself.</source>
        <translation>Der Scan enthält mehr als ein Exemplar. Jedes einzeln scannen.</translation>
    </message>
    <message>
        <source>The scan is a mirror image of the design. Turn off mirroring, and scan it again. If the unit itself is mirrored, it is misprinted.</source>
        <translation>Der Scan ist ein Spiegelbild des Motivs. Spiegelung ausschalten und erneut scannen. Ist das Exemplar selbst gespiegelt, ist es ein Fehldruck.</translation>
    </message>
    <message>
        <source>The scan is black from {direction} {first} to {last}: the camera or the transfer lost data. Check the connection, and scan it again.</source>
        <translation>Der Scan ist von {direction} {first} bis {last} schwarz: Kamera oder Übertragung haben Daten verloren. Verbindung prüfen und erneut scannen.</translation>
    </message>
    <message>
        <source>The scan is blank: it shows no print.</source>
        <translation>Der Scan ist leer: Er zeigt keinen Druck.</translation>
    </message>
    <message>
        <source>The scan is much more blurred than the good samples. Scan it again.</source>
        <translation>Der Scan ist viel unschärfer als die Gutmuster. Erneut scannen.</translation>
    </message>
    <message>
        <source>The scan is overexposed: light print is lost in white. Scan it again, darker.</source>
        <translation>Der Scan ist überbelichtet: Heller Druck geht im Weiß verloren. Dunkler erneut scannen.</translation>
    </message>
    <message>
        <source>The scan is underexposed: far darker than the good samples. Scan it again, brighter.</source>
        <translation>Der Scan ist unterbelichtet: weit dunkler als die Gutmuster. Heller erneut scannen.</translation>
    </message>
    <message>
        <source>The scan of reading {reading_id} is voided.</source>
        <translation>Der Scan des Lesewerts {reading_id} ist annulliert.</translation>
    </message>
    <message>
        <source>The scan of unit {number} is unreadable, and may show a whole sheet. Rescan that sheet, or state how many units it holds.</source>
        <translation>Der Scan von Exemplar {number} ist unlesbar und zeigt möglicherweise einen ganzen Bogen. Diesen Bogen neu scannen oder angeben, wie viele Exemplare er enthält.</translation>
    </message>
    <message>
        <source>The scan shows no unit</source>
        <translation>Der Scan zeigt kein Exemplar</translation>
    </message>
    <message>
        <source>The scan was blurred, cut off or unreadable</source>
        <translation>Der Scan war unscharf, angeschnitten oder unlesbar</translation>
    </message>
    <message>
        <source>The scanner has at most {max_dpi} dpi, and {min_dpi} is needed.</source>
        <translation>Der Scanner hat höchstens {max_dpi} dpi, nötig sind {min_dpi}.</translation>
    </message>
    <message>
        <source>The scanner has no {source} source. It has: {supported}.</source>
        <translation>Der Scanner hat keine Quelle „{source}“. Vorhanden: {supported}.</translation>
    </message>
    <message>
        <source>The scanner offers none of {usable}.</source>
        <translation>Der Scanner bietet nichts hiervon: {usable}.</translation>
    </message>
    <message>
        <source>The scanner&apos;s cover is open. Close it, and scan again.</source>
        <translation>Der Scannerdeckel ist offen. Schließen und erneut scannen.</translation>
    </message>
    <message>
        <source>The scanner&apos;s glass was cleaned</source>
        <translation>Das Scannerglas wurde gereinigt</translation>
    </message>
    <message>
        <source>The scans are uncut sheets</source>
        <translation>Die Scans sind ungeschnittene Bogen</translation>
    </message>
    <message>
        <source>The score says how much a unit differs from the expected print: from 1, it is suspect.</source>
        <translation>Der Wert gibt an, wie stark ein Exemplar vom Solldruck abweicht: Ab 1 ist es verdächtig.</translation>
    </message>
    <message>
        <source>The sensitivity is set to {}, not normal.</source>
        <translation>Die Empfindlichkeit steht auf „{}“ statt auf „normal“.</translation>
    </message>
    <message>
        <source>The severity table has two rows for {kind} in {zone}.</source>
        <translation>Die Fehlerklassentabelle hat zwei Zeilen für „{kind}“ in {zone}.</translation>
    </message>
    <message>
        <source>The severity table needs a row for kind &apos;any&apos; in zone {zone}.</source>
        <translation>Die Fehlerklassentabelle braucht eine Zeile für die Fehlerart „any“ in Zone {zone}.</translation>
    </message>
    <message>
        <source>The severity table&apos;s first row must be: {columns}.</source>
        <translation>Die erste Zeile der Fehlerklassentabelle muss lauten: {columns}.</translation>
    </message>
    <message>
        <source>The shared folder {root} cannot be reached. Connect it and try again.</source>
        <translation>Der gemeinsame Ordner {root} ist nicht erreichbar. Verbinden und erneut versuchen.</translation>
    </message>
    <message>
        <source>The sheet has a mark of {value:.1f} mm² in the gutter or margin by this unit.</source>
        <translation>Der Bogen hat im Steg oder Rand bei diesem Exemplar eine Spur von {value:.1f} mm².</translation>
    </message>
    <message>
        <source>The sheet&apos;s gutters and margins were not checked around {}: the recipe was not taught from sheets of that layout.</source>
        <translation>Stege und Ränder des Bogens wurden nicht geprüft (betroffen: {}): Das Rezept wurde nicht mit Bogen dieser Einteilung eingelernt.</translation>
    </message>
    <message>
        <source>The signer must acknowledge each of these before the lot ships.</source>
        <translation>Wer signiert, muss jeden davon quittieren, bevor das Los ausgeliefert wird.</translation>
    </message>
    <message>
        <source>The signer sees each correction. Findings still need their decisions.</source>
        <translation>Wer signiert, sieht jede Korrektur. Über die Befunde ist weiterhin zu entscheiden.</translation>
    </message>
    <message>
        <source>The signing certificate is valid only from {start:%Y-%m-%d} to {end:%Y-%m-%d}. Check this computer&apos;s clock, or import a current certificate.</source>
        <translation>Das Signaturzertifikat gilt nur von {start:%Y-%m-%d} bis {end:%Y-%m-%d}. Die Uhr dieses Computers prüfen oder ein aktuelles Zertifikat importieren.</translation>
    </message>
    <message>
        <source>The station check of {station} was overdue from {due_at}, for {scans}.</source>
        <translation>Die Stationskontrolle von {station} war ab {due_at} überfällig, betroffen: {scans}.</translation>
    </message>
    <message>
        <source>The stored file {path} {problem}. Verify the records, under Audit or with &apos;qc-desktop verify&apos;, and restore the file or access to it.</source>
        <translation>Die gespeicherte Datei {path} {problem}. Die Aufzeichnungen unter Audit oder mit „qc-desktop verify“ verifizieren und die Datei oder den Zugriff darauf wiederherstellen.</translation>
    </message>
    <message>
        <source>The stored report {path}</source>
        <translation>Der gespeicherte Bericht {path}</translation>
    </message>
    <message>
        <source>The stored samples ({})</source>
        <translation>Die gespeicherten Muster ({})</translation>
    </message>
    <message>
        <source>The submitter attests that they were drawn at random.</source>
        <translation>Die vorlegende Person bestätigt, dass sie zufällig gezogen wurden.</translation>
    </message>
    <message>
        <source>The top margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Der obere Rand beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The two examples that the bite detector compared this area with. They are good samples, most with a simulated mark, or example bites given when teaching.</source>
        <translation>Die beiden Beispiele, mit denen der Fehlstellendetektor diesen Bereich verglichen hat. Es sind Gutmuster, meist mit einer simulierten Spur, oder beim Einlernen angegebene Beispiel-Fehlstellen.</translation>
    </message>
    <message>
        <source>The two passwords differ. Type them again.</source>
        <translation>Die beiden Passwörter sind verschieden. Bitte neu eingeben.</translation>
    </message>
    <message>
        <source>The unit covers more than {max_unit_megapixels} megapixels. Scan it at a lower resolution.</source>
        <translation>Das Exemplar umfasst mehr als {max_unit_megapixels} Megapixel. Mit niedrigerer Auflösung scannen.</translation>
    </message>
    <message>
        <source>The unit is cut off by the edge of the scan. Scan it again, whole.</source>
        <translation>Das Exemplar ist vom Scanrand angeschnitten. Vollständig erneut scannen.</translation>
    </message>
    <message>
        <source>The unit is marked in {path_name}, which is unusable. {error}</source>
        <translation>Das Exemplar ist in der unbrauchbaren Datei {path_name} markiert. {error}</translation>
    </message>
    <message>
        <source>The unit lay badly on the scanner</source>
        <translation>Das Exemplar lag schlecht auf dem Scanner</translation>
    </message>
    <message>
        <source>The unit measures {width_mm:.1f} x {height_mm:.1f} mm at {dpi:.0f} dpi. Plates found: {plate_count}.</source>
        <translation>Das Exemplar misst {width_mm:.1f} x {height_mm:.1f} mm bei {dpi:.0f} dpi. Gefundene Platten: {plate_count}.</translation>
    </message>
    <message>
        <source>The unit overlaps another. Lay them apart and scan them again.</source>
        <translation>Das Exemplar überlappt ein anderes. Getrennt auflegen und erneut scannen.</translation>
    </message>
    <message>
        <source>The unit shows</source>
        <translation>Das Exemplar zeigt</translation>
    </message>
    <message>
        <source>The width is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Die Breite beträgt {value:.1f} mm (Grenzen {lower_limit:.1f} bis {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The works has no certificate yet. It is created when a supervisor signs in.</source>
        <translation>Die Druckerei hat noch kein Zertifikat. Es wird erstellt, wenn sich ein Prüfleiter anmeldet.</translation>
    </message>
    <message>
        <source>The works&apos; signing certificate has been altered. Verify the records.</source>
        <translation>Das Signaturzertifikat der Druckerei wurde verändert. Die Aufzeichnungen verifizieren.</translation>
    </message>
    <message>
        <source>The works&apos; signing key has been replaced or removed since the password of {actor_name} was set. If a supervisor replaced it, ask them to set that password.</source>
        <translation>Der Signaturschlüssel der Druckerei wurde ersetzt oder entfernt, seit das Passwort von {actor_name} gesetzt wurde. Hat ein Prüfleiter ihn ersetzt, das Passwort von ihm setzen lassen.</translation>
    </message>
    <message>
        <source>The works&apos; signing key is not the one that this computer saw in this workspace. If a supervisor replaced it, choose Open a workspace, or use &apos;qc-desktop database join&apos;.</source>
        <translation>Der Signaturschlüssel der Druckerei ist nicht der, den dieser Computer in diesem Arbeitsbereich gesehen hat. Hat ein Prüfleiter ihn ersetzt, „Arbeitsbereich öffnen“ wählen oder „qc-desktop database join“ verwenden.</translation>
    </message>
    <message>
        <source>The workspace cannot be opened</source>
        <translation>Der Arbeitsbereich kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>The workspace must keep one supervisor. Add another first.</source>
        <translation>Der Arbeitsbereich muss einen Prüfleiter behalten. Zuerst einen weiteren anlegen.</translation>
    </message>
    <message>
        <source>The workspace {parent} is read-only. It can be browsed, verified, exported and backed up.</source>
        <translation>Der Arbeitsbereich {parent} ist schreibgeschützt. Er kann durchsucht, verifiziert, exportiert und gesichert werden.</translation>
    </message>
    <message>
        <source>The workspace {root} cannot be created: {strerror}. Choose another folder.</source>
        <translation>Der Arbeitsbereich {root} kann nicht angelegt werden: {strerror}. Einen anderen Ordner wählen.</translation>
    </message>
    <message>
        <source>The workspace {root} cannot be reached. Connect it, or join another.</source>
        <translation>Der Arbeitsbereich {root} ist nicht erreichbar. Verbinden oder einem anderen beitreten.</translation>
    </message>
    <message>
        <source>The {description} has format version {version}, from a newer QC Desktop. Upgrade this one.</source>
        <translation>Die Daten ({description}) haben Formatversion {version} aus einem neueren QC Desktop. Bitte dieses aktualisieren.</translation>
    </message>
    <message>
        <source>The {field_name} is too long. Keep it to {max_length} characters.</source>
        <translation>Die Angabe „{field_name}“ ist zu lang. Höchstens {max_length} Zeichen sind erlaubt.</translation>
    </message>
    <message>
        <source>The {field_name} must not be empty.</source>
        <translation>Die Angabe „{field_name}“ darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The {field} {value} of unit {unit} is out of sequence for its position on the sheet. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>Im Feld {field} passt der Wert {value} von Exemplar {unit} nicht zu seiner Position auf dem Bogen. Trifft das zu, einen Fehler hinzufügen und den Konflikt klären. Sonst den Lesewert korrigieren.</translation>
    </message>
    <message>
        <source>The {missing} is missing for {units} ({source}). Scan it as a rescan, or pair the sides.</source>
        <translation>Die {missing} fehlt für {units} ({source}). Neu scannen oder die Seiten paaren.</translation>
    </message>
    <message>
        <source>The {side} has been taught again meanwhile. Draw the zones anew.</source>
        <translation>Die {side} wurde inzwischen neu eingelernt. Die Zonen neu zeichnen.</translation>
    </message>
    <message>
        <source>The {side} has no difference {number}.</source>
        <translation>Die {side} hat keine Abweichung {number}.</translation>
    </message>
    <message>
        <source>The {side} is in an approved version, so its decisions stand. Teach it again.</source>
        <translation>Die {side} gehört zu einer genehmigten Version, ihre Entscheidungen stehen daher fest. Neu einlernen.</translation>
    </message>
    <message>
        <source>The {side} of {design} has no stored sample and no reviewed good unit. Give good samples.</source>
        <translation>Die {side} von {design} hat weder gespeicherte Muster noch bewertete gute Exemplare. Gutmuster angeben.</translation>
    </message>
    <message>
        <source>The {side} of {design} has not been taught.</source>
        <translation>Die {side} von {design} ist nicht eingelernt.</translation>
    </message>
    <message>
        <source>The {unit_count} units sampled from the accepted lots are too few for reduced inspection at AQL {aql:g}. Further accepted lots add to them.</source>
        <translation>Die {unit_count} aus den angenommenen Losen entnommenen Exemplare reichen für reduzierte Prüfung bei AQL {aql:g} nicht aus. Weitere angenommene Lose kommen hinzu.</translation>
    </message>
    <message>
        <source>The {} of {} is taught.</source>
        <translation>Die {} von {} ist eingelernt.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>There is already a batch {name}, which is no first article of this artwork. Choose another name.</source>
        <translation>Es gibt bereits eine Charge {name}, die keine Erstmusterprüfung dieser Druckvorlage ist. Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is already a batch {new_name}. Choose another name.</source>
        <translation>Es gibt bereits eine Charge {new_name}. Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is already a design {design}. Choose another name.</source>
        <translation>Es gibt bereits ein Motiv {design}. Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is already a design {}. Choose another name.</source>
        <translation>Es gibt bereits ein Motiv {}. Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is already an account named {name}. Choose another name.</source>
        <translation>Es gibt bereits ein Konto namens {name}. Einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>There is no account named {name}. Check the name.</source>
        <translation>Es gibt kein Konto namens {name}. Den Namen prüfen.</translation>
    </message>
    <message>
        <source>There is no batch &apos;{name}&apos;. Check the name.</source>
        <translation>Es gibt keine Charge „{name}“. Den Namen prüfen.</translation>
    </message>
    <message>
        <source>There is no connection to the database {address}: {cause}. All that was shown as done is stored. When the server is back, repeat the last step.</source>
        <translation>Keine Verbindung zur Datenbank {address}: {cause}. Alles als erledigt Angezeigte ist gespeichert. Sobald der Server wieder da ist, den letzten Schritt wiederholen.</translation>
    </message>
    <message>
        <source>There is no design &apos;{name}&apos;. Teach it{hint}.</source>
        <translation>Es gibt kein Motiv „{name}“. Es einlernen{hint}.</translation>
    </message>
    <message>
        <source>There is no order below the headings.</source>
        <translation>Unter den Überschriften steht kein Auftrag.</translation>
    </message>
    <message>
        <source>There is no readable image.</source>
        <translation>Es gibt kein lesbares Bild.</translation>
    </message>
    <message>
        <source>There is no workspace in {root}. Check the folder&apos;s name.</source>
        <translation>In {root} gibt es keinen Arbeitsbereich. Den Ordnernamen prüfen.</translation>
    </message>
    <message>
        <source>There is too little memory for this image. Close other programs, or scan it smaller.</source>
        <translation>Der Arbeitsspeicher reicht für dieses Bild nicht. Andere Programme schließen oder kleiner scannen.</translation>
    </message>
    <message>
        <source>These batches have no uncut sheets.</source>
        <translation>Diese Chargen haben keine ungeschnittenen Bogen.</translation>
    </message>
    <message>
        <source>These filters of the preset have no such value here, and are off: {}.</source>
        <translation>Für diese Filter der Vorlage gibt es den Wert hier nicht, sie sind aus: {}.</translation>
    </message>
    <message>
        <source>These samples show the {other} of {design}. Choose scans of its {side}.</source>
        <translation>Diese Muster zeigen die {other} von {design}. Scans seiner {side} wählen.</translation>
    </message>
    <message>
        <source>These scans are uncut sheets. Mark one unit, and teach again.</source>
        <translation>Diese Scans sind ungeschnittene Bogen. Ein Exemplar markieren und neu einlernen.</translation>
    </message>
    <message>
        <source>These shortcuts</source>
        <translation>Diese Tastenkürzel</translation>
    </message>
    <message>
        <source>They will not be inspected, and the report lists them with your reason.</source>
        <translation>Sie werden nicht geprüft, und der Bericht führt sie mit Ihrer Begründung auf.</translation>
    </message>
    <message>
        <source>This back measures {size}, but the front of {design} {other_size}. Check the samples and their scale.</source>
        <translation>Diese Rückseite misst {size}, die Vorderseite von {design} aber {other_size}. Die Muster und ihren Maßstab prüfen.</translation>
    </message>
    <message>
        <source>This batch has no units</source>
        <translation>Diese Charge hat keine Exemplare</translation>
    </message>
    <message>
        <source>This batch read as rejected on {}. Later decisions changed that.</source>
        <translation>Diese Charge galt am {} als zurückgewiesen. Spätere Entscheidungen haben das geändert.</translation>
    </message>
    <message>
        <source>This cannot be undone. The batch stays on record, a rejection still counts for switching, and the lot&apos;s next batch is tightened.</source>
        <translation>Das lässt sich nicht rückgängig machen. Die Charge bleibt dokumentiert, eine Rückweisung zählt weiter für den Verfahrenswechsel, und die nächste Charge des Loses wird verschärft geprüft.</translation>
    </message>
    <message>
        <source>This computer keeps the choice for {}. {} then scans.</source>
        <translation>Dieser Computer merkt sich die Wahl für {}. {} scannt dann.</translation>
    </message>
    <message>
        <source>This computer&apos;s clock says {now}, which is before the records of batch {name}, of {latest_time}. Correct the clock.</source>
        <translation>Die Uhr dieses Computers zeigt {now} und liegt damit vor den Aufzeichnungen der Charge {name} vom {latest_time}. Die Uhr korrigieren.</translation>
    </message>
    <message>
        <source>This decision no longer stands.</source>
        <translation>Diese Entscheidung gilt nicht mehr.</translation>
    </message>
    <message>
        <source>This design is retired, and opens no new batch.</source>
        <translation>Dieses Motiv ist stillgelegt; es lässt sich keine neue Charge anlegen.</translation>
    </message>
    <message>
        <source>This file cannot be shown.</source>
        <translation>Diese Datei kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>This file is signed digitally. Check it against the works&apos; certificate with &apos;qc-desktop verify FILE --certificate FILE.pem&apos;.</source>
        <translation>Diese Datei ist digital signiert. Sie lässt sich mit „qc-desktop verify DATEI --certificate DATEI.pem“ gegen das Zertifikat der Druckerei prüfen.</translation>
    </message>
    <message>
        <source>This installation has no PostgreSQL client. Install QC Desktop with its extra: pip install &apos;.[postgresql]&apos;.</source>
        <translation>Diese Installation hat keinen PostgreSQL-Client. QC Desktop mit dem Zusatz installieren: pip install &apos;.[postgresql]&apos;.</translation>
    </message>
    <message>
        <source>This is a recipe of {}, not of {}. Import it under a new name.</source>
        <translation>Dies ist ein Rezept von {}, nicht von {}. Unter neuem Namen importieren.</translation>
    </message>
    <message>
        <source>This is a sample inspection: it covers {count:,} of the lot&apos;s {size:,} units.</source>
        <translation>Dies ist eine Stichprobenprüfung: Sie umfasst {count:,} der {size:,} Exemplare des Loses.</translation>
    </message>
    <message>
        <source>This is a short job: with fewer than 20 good samples, or fewer than 8 sheets, a general noise model stands in for the print&apos;s own variation.</source>
        <translation>Dies ist eine Kleinauflage: Bei weniger als 20 Gutmustern oder weniger als 8 Bogen ersetzt ein allgemeines Rauschmodell die Streuung des Drucks.</translation>
    </message>
    <message>
        <source>This is final: the recipe can then never inspect a batch.</source>
        <translation>Das ist endgültig: Das Rezept kann dann nie eine Charge prüfen.</translation>
    </message>
    <message>
        <source>This is your own account.</source>
        <translation>Dies ist Ihr eigenes Konto.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This page of the PDF holds no scanned image, or a damaged one. If it is the approved design, give it as the artwork. Otherwise scan it again.</source>
        <translation>Diese Seite des PDF enthält kein oder ein beschädigtes Scanbild. Ist es das freigegebene Motiv, als Druckvorlage angeben. Sonst erneut scannen.</translation>
    </message>
    <message>
        <source>This page of the PDF is drawn with vector text or shapes, so it is no scan. If it is the approved design, give it as the artwork.</source>
        <translation>Diese Seite des PDF besteht aus Vektortext oder -formen und ist daher kein Scan. Ist es das freigegebene Motiv, als Druckvorlage angeben.</translation>
    </message>
    <message>
        <source>This place is blank: it shows no print.</source>
        <translation>Dieser Nutzen ist leer: Er zeigt keinen Druck.</translation>
    </message>
    <message>
        <source>This recipe can never be used. Correct the print, and teach from new samples.</source>
        <translation>Dieses Rezept ist nie verwendbar. Den Druck korrigieren und mit neuen Mustern einlernen.</translation>
    </message>
    <message>
        <source>This recipe does not check the cut. Teach it from cut units on a dark backing.</source>
        <translation>Dieses Rezept prüft den Schnitt nicht. Mit geschnittenen Exemplaren auf dunklem Hintergrund einlernen.</translation>
    </message>
    <message>
        <source>This recipe&apos;s samples were compared with no artwork.</source>
        <translation>Die Muster dieses Rezepts wurden mit keiner Druckvorlage verglichen.</translation>
    </message>
    <message>
        <source>This report is {}</source>
        <translation>Dieser Bericht ist {}</translation>
    </message>
    <message>
        <source>This report&apos;s wording was translated from English by a language model.</source>
        <translation>Der Wortlaut dieses Berichts wurde von einem Sprachmodell aus dem Englischen übersetzt.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Diese Seite</translation>
    </message>
    <message>
        <source>This side was not scanned</source>
        <translation>Diese Seite wurde nicht gescannt</translation>
    </message>
    <message>
        <source>This station stalled, so the database undid its last step. Repeat that step.</source>
        <translation>Diese Station hing, daher hat die Datenbank ihren letzten Schritt zurückgenommen. Diesen Schritt wiederholen.</translation>
    </message>
    <message>
        <source>This works is set to one-person working: the signer may also have reviewed.</source>
        <translation>Diese Druckerei arbeitet im Einpersonenbetrieb: Wer signiert hat, kann auch bewertet haben.</translation>
    </message>
    <message>
        <source>This workspace already has its first account.</source>
        <translation>Dieser Arbeitsbereich hat bereits sein erstes Konto.</translation>
    </message>
    <message>
        <source>This workspace has accounts. Sign in to use it.</source>
        <translation>Dieser Arbeitsbereich hat Konten. Bitte anmelden.</translation>
    </message>
    <message>
        <source>This workspace has moved to a database server. Start QC Desktop again.</source>
        <translation>Dieser Arbeitsbereich ist auf einen Datenbankserver umgezogen. QC Desktop neu starten.</translation>
    </message>
    <message>
        <source>This workspace is on a server already. To change servers, restore a backup there.</source>
        <translation>Dieser Arbeitsbereich liegt bereits auf einem Server. Für einen Serverwechsel dort eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>This workspace keeps its records on a database server. The administrator has its password, which will be kept on this computer only.</source>
        <translation>Dieser Arbeitsbereich führt seine Aufzeichnungen auf einem Datenbankserver. Das Passwort hat der Administrator; es wird nur auf diesem Computer gespeichert.</translation>
    </message>
    <message>
        <source>This workspace was made or upgraded by a newer version of QC Desktop. Install that version.</source>
        <translation>Dieser Arbeitsbereich wurde mit einer neueren Version von QC Desktop angelegt oder aktualisiert. Diese Version installieren.</translation>
    </message>
    <message>
        <source>Those scans show the same side, or sheets of different layouts.</source>
        <translation>Diese Scans zeigen dieselbe Seite oder Bogen mit verschiedener Einteilung.</translation>
    </message>
    <message>
        <source>Tick at least one finding.</source>
        <translation>Mindestens einen Befund markieren.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>To change an existing recipe or its rules, give a reason.</source>
        <translation>Um ein bestehendes Rezept oder seine Regeln zu ändern, eine Begründung angeben.</translation>
    </message>
    <message>
        <source>To enable signing, create the first account under Settings, or with &apos;qc-desktop account add&apos;.</source>
        <translation>Zum Signieren unter Einstellungen oder mit „qc-desktop account add“ das erste Konto anlegen.</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>Anzusehen</translation>
    </message>
    <message>
        <source>To pull</source>
        <translation>Zu ziehen</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu bewerten</translation>
    </message>
    <message>
        <source>To sign in with</source>
        <translation>Zum Anmelden</translation>
    </message>
    <message>
        <source>To submit, attest that the sample was drawn at random.</source>
        <translation>Zum Vorlegen bestätigen, dass die Stichprobe zufällig gezogen wurde.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Today&apos;s defects</source>
        <translation>Heutige Fehler</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Tonwert</translation>
    </message>
    <message>
        <source>Too bright: {percent:.0f}% of the view is clipped.</source>
        <translation>Zu hell: {percent:.0f} % des Bildes sind übersteuert.</translation>
    </message>
    <message>
        <source>Too dark: the highlights are at {level} of 255.</source>
        <translation>Zu dunkel: Die Lichter liegen bei {level} von 255.</translation>
    </message>
    <message>
        <source>Too faint to notice at arm&apos;s length</source>
        <translation>Auf Armlänge nicht zu bemerken</translation>
    </message>
    <message>
        <source>Too many failed attempts. Try again in {seconds} s.</source>
        <translation>Zu viele Fehlversuche. In {seconds} s erneut versuchen.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Training RIAD</source>
        <translation>RIAD wird trainiert</translation>
    </message>
    <message>
        <source>Training the bite detector</source>
        <translation>Fehlstellendetektor wird trainiert</translation>
    </message>
    <message>
        <source>Training the comparator</source>
        <translation>Komparator wird trainiert</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Try the demo…</source>
        <translation>Demo ausprobieren…</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Two rejections in five lots tighten the plan. After {} lots accepted in a row, within the limit numbers, you may approve reduced inspection.</source>
        <translation>Zwei Rückweisungen in fünf Losen verschärfen den Plan. Nach {} in Folge angenommenen Losen innerhalb der Grenzzahlen können Sie die reduzierte Prüfung genehmigen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Rückgängig (Strg+Z)</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Rückgängig gemacht: {}</translation>
    </message>
    <message>
        <source>Uninspectable</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Uninspectable, to rescan or judge by eye</source>
        <translation>Nicht prüfbar, neu zu scannen oder visuell zu beurteilen</translation>
    </message>
    <message>
        <source>Uninspectable.</source>
        <translation>Nicht prüfbar.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Exemplar</translation>
    </message>
    <message>
        <source>Unit that stays</source>
        <translation>Verbleibendes Exemplar</translation>
    </message>
    <message>
        <source>Unit {number} has both sides. Unpair it first.</source>
        <translation>Exemplar {number} hat beide Seiten. Diese zuerst trennen.</translation>
    </message>
    <message>
        <source>Unit {number} has no open uninspectable scan to judge.</source>
        <translation>Exemplar {number} hat keinen offenen nicht prüfbaren Scan zum Beurteilen.</translation>
    </message>
    <message>
        <source>Unit {number} is voided. Undo that first.</source>
        <translation>Exemplar {number} ist annulliert. Das zuerst rückgängig machen.</translation>
    </message>
    <message>
        <source>Unit {unit} has no scan of its {side}.</source>
        <translation>Exemplar {unit} hat keinen Scan seiner {side}.</translation>
    </message>
    <message>
        <source>Unit {unit} has only its {side}, so there is nothing to part.</source>
        <translation>Exemplar {unit} hat nur seine {side}, es gibt also nichts zu trennen.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, but {other_units} has {other_value}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>Exemplar {unit} hat im Feld {field} den Wert {value}; dagegen {other_units}: {other_value}. Trifft das zu, einen Fehler hinzufügen und den Konflikt klären. Sonst den Lesewert korrigieren.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, like unit {other_unit} of batch {batch}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>Exemplar {unit} hat im Feld {field} den Wert {value}, wie Exemplar {other_unit} der Charge {batch}. Trifft das zu, einen Fehler hinzufügen und den Konflikt klären. Sonst den Lesewert korrigieren.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, like {other_units}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>Exemplar {unit} hat im Feld {field} den Wert {value}, wie {other_units}. Trifft das zu, einen Fehler hinzufügen und den Konflikt klären. Sonst den Lesewert korrigieren.</translation>
    </message>
    <message>
        <source>Unit {unit} lacks the {field} that {other_units} has where the artwork is blank. If that is so, add a defect and settle this.</source>
        <translation>Auf Exemplar {unit} fehlt {field}, das {other_units} an einer leeren Stelle der Druckvorlage trägt. Trifft das zu, einen Fehler hinzufügen und den Konflikt klären.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to be a teach sample. Void the scan if so, or else settle this.</source>
        <translation>Exemplar {unit} scheint ein Einlernmuster zu sein. Dann den Scan annullieren, sonst den Konflikt klären.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to repeat unit {other_unit} of batch {batch}. Void the scan if so, or else settle this.</source>
        <translation>Exemplar {unit} scheint Exemplar {other_unit} der Charge {batch} zu wiederholen. Dann den Scan annullieren, sonst den Konflikt klären.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to repeat {other_units}. Void the scan if so, or else settle this.</source>
        <translation>Exemplar {unit} scheint {other_units} zu wiederholen. Dann den Scan annullieren, sonst den Konflikt klären.</translation>
    </message>
    <message>
        <source>Unit {}</source>
        <translation>Exemplar {}</translation>
    </message>
    <message>
        <source>Unit {}, {}</source>
        <translation>Exemplar {}, {}</translation>
    </message>
    <message>
        <source>Unit {}, {}, zone {}</source>
        <translation>Exemplar {}, {}, Zone {}</translation>
    </message>
    <message>
        <source>Unit {}: {}</source>
        <translation>Exemplar {}: {}</translation>
    </message>
    <message>
        <source>Unit&apos;s width</source>
        <translation>Breite des Exemplars</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Units affected</source>
        <translation>Betroffene Exemplare</translation>
    </message>
    <message>
        <source>Units are numbered within a batch. Name the batch too.</source>
        <translation>Exemplare sind innerhalb einer Charge nummeriert. Auch die Charge angeben.</translation>
    </message>
    <message>
        <source>Units are out of tolerance.</source>
        <translation>Exemplare liegen außerhalb der Toleranz.</translation>
    </message>
    <message>
        <source>Units in the lot</source>
        <translation>Exemplare im Los</translation>
    </message>
    <message>
        <source>Units in the scan</source>
        <translation>Exemplare im Scan</translation>
    </message>
    <message>
        <source>Units inspected</source>
        <translation>Geprüfte Exemplare</translation>
    </message>
    <message>
        <source>Units judged (n)</source>
        <translation>Beurteilte Exemplare (n)</translation>
    </message>
    <message>
        <source>Units required</source>
        <translation>Geforderte Exemplare</translation>
    </message>
    <message>
        <source>Units that were not inspected may have defects, and small or faint ones may be missed. The following pages show each finding, and what was not checked.</source>
        <translation>Nicht geprüfte Exemplare können Fehler haben, und kleine oder schwache können übersehen werden. Die folgenden Seiten zeigen jeden Befund und was nicht geprüft wurde.</translation>
    </message>
    <message>
        <source>Units {kept} and {moved} are in one scan. Name a unit of each scan.</source>
        <translation>Die Exemplare {kept} und {moved} liegen in einem Scan. Aus jedem Scan ein Exemplar angeben.</translation>
    </message>
    <message>
        <source>Unreadable scans that may each hold many units: {units}.</source>
        <translation>Unlesbare Scans, die je viele Exemplare enthalten können: {units}.</translation>
    </message>
    <message>
        <source>Unreviewed or tolerated findings removed: {:,}.</source>
        <translation>Entfallene unbewertete oder tolerierte Befunde: {:,}.</translation>
    </message>
    <message>
        <source>Use that</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Use the account that your supervisor made for you.</source>
        <translation>Verwenden Sie das Konto, das die Prüfleitung für Sie angelegt hat.</translation>
    </message>
    <message>
        <source>Use the batch that replaced it.</source>
        <translation>Die Charge verwenden, die sie ersetzt hat.</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>Use this limit instead of the taught ones</source>
        <translation>Diese Toleranz statt der eingelernten verwenden</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabel</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Verify the records</source>
        <translation>Aufzeichnungen verifizieren</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Version {version} was never approved, so it can be restored only as a draft.</source>
        <translation>Version {version} wurde nie genehmigt und lässt sich daher nur als Entwurf wiederherstellen.</translation>
    </message>
    <message>
        <source>Version {} is a draft.</source>
        <translation>Version {} ist ein Entwurf.</translation>
    </message>
    <message>
        <source>Version {}: {}</source>
        <translation>Version {}: {}</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Annullieren</translation>
    </message>
    <message>
        <source>Void the scan of unit {}</source>
        <translation>Scan von Exemplar {} annullieren</translation>
    </message>
    <message>
        <source>Void this scan…</source>
        <translation>Diesen Scan annullieren…</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Annulliert</translation>
    </message>
    <message>
        <source>Voided a scan ({cause})</source>
        <translation>Scan annulliert ({cause})</translation>
    </message>
    <message>
        <source>Voided a scan ({cause}) before reinspection</source>
        <translation>Scan vor der erneuten Prüfung annulliert ({cause})</translation>
    </message>
    <message>
        <source>Voided by {} ({}): {}</source>
        <translation>Annulliert von {} ({}): {}</translation>
    </message>
    <message>
        <source>Voided scans</source>
        <translation>Annullierte Scans</translation>
    </message>
    <message>
        <source>Void…</source>
        <translation>Annullieren…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Waiting for scans.</source>
        <translation>Warten auf Scans.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {file} and {n:,} other file.</source>
        <comment>Waiting for {file} and {n:,} other files.</comment>
        <translation>
            <numerusform>Warten auf {file} und {n:,} weitere Datei.</numerusform>
            <numerusform>Warten auf {file} und {n:,} weitere Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {file}.</source>
        <translation>Warten auf {file}.</translation>
    </message>
    <message>
        <source>Watch a hot folder…</source>
        <translation>Hotfolder überwachen…</translation>
    </message>
    <message>
        <source>Watching {} for {}.</source>
        <translation>{} wird für {} überwacht.</translation>
    </message>
    <message>
        <source>Welcome to QC Desktop</source>
        <translation>Willkommen bei QC Desktop</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Maßnahme</translation>
    </message>
    <message>
        <source>What was inspected and found</source>
        <translation>Was geprüft und gefunden wurde</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation>Mausrad, Ziehen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Where the edge shows, the cut may deviate by {limit}.</source>
        <translation>Wo die Kante sichtbar ist, darf der Schnitt abweichen um: {limit}.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>Who grants the concession</source>
        <translation>Wer die Sonderfreigabe erteilt</translation>
    </message>
    <message>
        <source>Whole unit, or the difference</source>
        <translation>Ganzes Exemplar oder Abweichung</translation>
    </message>
    <message>
        <source>Whole unit, or the finding</source>
        <translation>Ganzes Exemplar oder Befund</translation>
    </message>
    <message>
        <source>Whole unit, or the finding (F)</source>
        <translation>Ganzes Exemplar oder Befund (F)</translation>
    </message>
    <message>
        <source>Whole units that each have a bite: missing ink. They help to name findings.</source>
        <translation>Ganze Exemplare mit je einer Fehlstelle, also fehlender Farbe. Sie helfen, Befunde zu benennen.</translation>
    </message>
    <message>
        <source>Why is it approved? It goes on record</source>
        <translation>Warum wird genehmigt? Wird dokumentiert</translation>
    </message>
    <message>
        <source>Why is this {} dismissed?</source>
        <translation>Warum wird der Befund „{}“ verworfen?</translation>
    </message>
    <message>
        <source>Why is this {} downgraded?</source>
        <translation>Warum wird der Befund „{}“ herabgestuft?</translation>
    </message>
    <message>
        <source>Why is {} taught again?</source>
        <translation>Warum wird {} neu eingelernt?</translation>
    </message>
    <message>
        <source>Why it is not scanned again</source>
        <translation>Warum nicht neu gescannt wird</translation>
    </message>
    <message>
        <source>Why was unit {} scanned again?</source>
        <translation>Warum wurde Exemplar {} neu gescannt?</translation>
    </message>
    <message>
        <source>Why? It goes on record</source>
        <translation>Warum? Wird dokumentiert</translation>
    </message>
    <message>
        <source>Widen the dates, or clear the filters.</source>
        <translation>Den Zeitraum erweitern oder die Filter zurücksetzen.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Breite in mm</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>With a device…</source>
        <translation>Mit einem Gerät…</translation>
    </message>
    <message>
        <source>With no lot size, nothing is accepted or rejected.</source>
        <translation>Ohne Losumfang wird nichts angenommen oder zurückgewiesen.</translation>
    </message>
    <message>
        <source>Withdrawn: it no longer applies.</source>
        <translation>Zurückgezogen: Trifft nicht mehr zu.</translation>
    </message>
    <message>
        <source>Within the customer&apos;s limit sample</source>
        <translation>Innerhalb des Grenzmusters des Kunden</translation>
    </message>
    <message>
        <source>Without a lot size this is a screening: it has counts and a report, but is neither accepted nor rejected.</source>
        <translation>Ohne Losumfang ist dies eine Sichtung: Sie hat Zählwerte und einen Bericht, wird aber weder angenommen noch zurückgewiesen.</translation>
    </message>
    <message>
        <source>Without accounts, anyone at this computer can do everything, and reports are drafts. The first account is a supervisor. From then on, everybody signs in.</source>
        <translation>Ohne Konten darf an diesem Computer jeder alles, und Berichte sind Entwürfe. Das erste Konto ist ein Prüfleiter. Von da an melden sich alle an.</translation>
    </message>
    <message>
        <source>Works&apos; name</source>
        <translation>Name der Druckerei</translation>
    </message>
    <message>
        <source>Worst class</source>
        <translation>Schwerste Klasse</translation>
    </message>
    <message>
        <source>Write the database&apos;s address as postgresql://USER@HOST[:PORT]/NAME. Its only options are sslmode and sslrootcert.</source>
        <translation>Die Datenbankadresse als postgresql://BENUTZER@HOST[:PORT]/NAME schreiben. Die einzigen Optionen sind sslmode und sslrootcert.</translation>
    </message>
    <message>
        <source>X, Y, W, H in mm</source>
        <translation>X, Y, B, H in mm</translation>
    </message>
    <message>
        <source>Yellow: threshold</source>
        <translation>Gelb: Schwelle</translation>
    </message>
    <message>
        <source>You can work on other pages meanwhile. Nothing is recorded until the end.</source>
        <translation>Sie können währenddessen auf anderen Seiten arbeiten. Erst am Ende wird gespeichert.</translation>
    </message>
    <message>
        <source>You have nothing to undo in batch {name}.</source>
        <translation>In Charge {name} haben Sie nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>You reviewed batch {name}, so another supervisor must sign it.</source>
        <translation>Sie haben Charge {name} bewertet, daher muss ein anderer Prüfleiter sie signieren.</translation>
    </message>
    <message>
        <source>Your decision on unit {} of {} was not stored.</source>
        <translation>Ihre Entscheidung zu Exemplar {} von {} wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your password</source>
        <translation>Ihr Passwort</translation>
    </message>
    <message>
        <source>Your password has been set elsewhere. Sign in again.</source>
        <translation>Ihr Passwort wurde anderswo gesetzt. Bitte neu anmelden.</translation>
    </message>
    <message>
        <source>Your password is changed.</source>
        <translation>Ihr Passwort wurde geändert.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Ihr Wiederherstellungscode</translation>
    </message>
    <message>
        <source>Your role has changed. Sign in again.</source>
        <translation>Ihre Rolle hat sich geändert. Bitte neu anmelden.</translation>
    </message>
    <message>
        <source>ZIP files (*.zip)</source>
        <translation>ZIP-Dateien (*.zip)</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Zone {}</source>
        <translation>Zone {}</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom, pan</source>
        <translation>Zoomen, verschieben</translation>
    </message>
    <message>
        <source>a control character</source>
        <translation>ein Steuerzeichen</translation>
    </message>
    <message>
        <source>a count lay between Ac and Re while reduced</source>
        <translation>bei reduzierter Prüfung lag eine Anzahl zwischen Ac und Re</translation>
    </message>
    <message>
        <source>a lot was rejected under reduced inspection</source>
        <translation>ein Los wurde bei reduzierter Prüfung zurückgewiesen</translation>
    </message>
    <message>
        <source>a supervisor ended reduced inspection</source>
        <translation>die Prüfleitung hat die reduzierte Prüfung beendet</translation>
    </message>
    <message>
        <source>abandon, correct or reinspect a batch</source>
        <comment>value</comment>
        <translation>eine Charge aufgeben, korrigieren oder erneut prüfen</translation>
    </message>
    <message>
        <source>abandoned</source>
        <comment>value</comment>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>accepted</source>
        <comment>value</comment>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>account name</source>
        <comment>value</comment>
        <translation>Kontoname</translation>
    </message>
    <message>
        <source>account {name} enabled: {enabled}</source>
        <translation>Konto {name} aktiv: {enabled}</translation>
    </message>
    <message>
        <source>add</source>
        <comment>value</comment>
        <translation>hinzufügen</translation>
    </message>
    <message>
        <source>added a signing certificate</source>
        <translation>Signaturzertifikat hinzugefügt</translation>
    </message>
    <message>
        <source>added {name} as {role}</source>
        <translation>{name} als {role} angelegt</translation>
    </message>
    <message>
        <source>agrees with {fields}</source>
        <translation>stimmt überein mit {fields}</translation>
    </message>
    <message>
        <source>any</source>
        <comment>value</comment>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>any error in the artwork itself</source>
        <translation>jeder Fehler in der Druckvorlage selbst</translation>
    </message>
    <message>
        <source>any error that all the teach samples share</source>
        <translation>jeder Fehler, den alle Einlernmuster teilen</translation>
    </message>
    <message>
        <source>anything seen only under UV or IR light</source>
        <translation>alles, was nur unter UV- oder IR-Licht sichtbar ist</translation>
    </message>
    <message>
        <source>approve reduced</source>
        <comment>value</comment>
        <translation>reduzierte Prüfung genehmigt</translation>
    </message>
    <message>
        <source>approved</source>
        <comment>value</comment>
        <translation>genehmigt</translation>
    </message>
    <message>
        <source>approver&apos;s name</source>
        <comment>value</comment>
        <translation>Name des Genehmigers</translation>
    </message>
    <message>
        <source>artwork difference {number} {decision}</source>
        <translation>Abweichung {number} von der Druckvorlage: {decision}</translation>
    </message>
    <message>
        <source>as scanned</source>
        <translation>wie gescannt</translation>
    </message>
    <message>
        <source>attempt to sign in</source>
        <comment>value</comment>
        <translation>Anmeldeversuch</translation>
    </message>
    <message>
        <source>auditor</source>
        <comment>value</comment>
        <translation>Auditor</translation>
    </message>
    <message>
        <source>back</source>
        <comment>value</comment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>back up</source>
        <comment>value</comment>
        <translation>sichern</translation>
    </message>
    <message>
        <source>back up the workspace</source>
        <comment>value</comment>
        <translation>Arbeitsbereich sichern</translation>
    </message>
    <message>
        <source>barcode</source>
        <comment>value</comment>
        <translation>Barcode</translation>
    </message>
    <message>
        <source>batch</source>
        <comment>value</comment>
        <translation>Charge</translation>
    </message>
    <message>
        <source>batch {name} is now {state}</source>
        <translation>Charge {name} ist jetzt {state}</translation>
    </message>
    <message>
        <source>batch&apos;s name</source>
        <comment>value</comment>
        <translation>Chargenname</translation>
    </message>
    <message>
        <source>beyond a control limit</source>
        <translation>außerhalb einer Eingriffsgrenze</translation>
    </message>
    <message>
        <source>bite</source>
        <comment>value</comment>
        <translation>Fehlstelle</translation>
    </message>
    <message>
        <source>cannot be read ({strerror})</source>
        <translation>ist nicht lesbar ({strerror})</translation>
    </message>
    <message>
        <source>certificates row {id} is not endorsed by the works&apos; signing key.</source>
        <translation>Zeile {id} von certificates ist nicht durch den Signaturschlüssel der Druckerei beglaubigt.</translation>
    </message>
    <message>
        <source>change own password</source>
        <comment>value</comment>
        <translation>eigenes Passwort ändern</translation>
    </message>
    <message>
        <source>change the works&apos; settings</source>
        <comment>value</comment>
        <translation>Einstellungen der Druckerei ändern</translation>
    </message>
    <message>
        <source>changed the report directory</source>
        <translation>Berichtsverzeichnis geändert</translation>
    </message>
    <message>
        <source>check digit {scheme}</source>
        <translation>Prüfziffer {scheme}</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>value</comment>
        <translation>abgeschlossen</translation>
    </message>
    <message>
        <source>colour</source>
        <comment>value</comment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>column</source>
        <comment>value</comment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>comparator</source>
        <comment>value</comment>
        <translation>Komparator</translation>
    </message>
    <message>
        <source>concession</source>
        <comment>value</comment>
        <translation>Sonderfreigabe</translation>
    </message>
    <message>
        <source>confirm</source>
        <comment>value</comment>
        <translation>bestätigen</translation>
    </message>
    <message>
        <source>confirmed</source>
        <comment>value</comment>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>constant</source>
        <comment>value</comment>
        <translation>konstant</translation>
    </message>
    <message>
        <source>correct reading</source>
        <comment>value</comment>
        <translation>Lesewert korrigieren</translation>
    </message>
    <message>
        <source>corrected value</source>
        <comment>value</comment>
        <translation>korrigierter Wert</translation>
    </message>
    <message>
        <source>corrective action</source>
        <comment>value</comment>
        <translation>Korrekturmaßnahme</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>could not deliver a report</source>
        <translation>Bericht konnte nicht abgelegt werden</translation>
    </message>
    <message>
        <source>crease or tear</source>
        <comment>value</comment>
        <translation>Falte oder Riss</translation>
    </message>
    <message>
        <source>critical</source>
        <comment>value</comment>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>current</source>
        <comment>value</comment>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>eigener</translation>
    </message>
    <message>
        <source>customer</source>
        <comment>value</comment>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>cut</source>
        <comment>value</comment>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>dark</source>
        <comment>value</comment>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>day</source>
        <comment>value</comment>
        <translation>Tag</translation>
    </message>
    <message>
        <source>decodability</source>
        <comment>value</comment>
        <translation>Dekodierbarkeit</translation>
    </message>
    <message>
        <source>defect downgraded</source>
        <comment>value</comment>
        <translation>Fehler herabgestuft</translation>
    </message>
    <message>
        <source>defect lost</source>
        <comment>value</comment>
        <translation>Fehler übersehen</translation>
    </message>
    <message>
        <source>defects</source>
        <comment>value</comment>
        <translation>Defekte</translation>
    </message>
    <message>
        <source>delivered a report</source>
        <translation>Bericht abgelegt</translation>
    </message>
    <message>
        <source>design</source>
        <comment>value</comment>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>design {name} retired: {is_retired}</source>
        <translation>Motiv {name} stillgelegt: {is_retired}</translation>
    </message>
    <message>
        <source>design&apos;s name</source>
        <comment>value</comment>
        <translation>Motivname</translation>
    </message>
    <message>
        <source>detail</source>
        <comment>value</comment>
        <translation>Feinzeichnung</translation>
    </message>
    <message>
        <source>deviation</source>
        <comment>value</comment>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>device</source>
        <comment>value</comment>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>discarded</source>
        <comment>value</comment>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>dismiss</source>
        <comment>value</comment>
        <translation>verwerfen</translation>
    </message>
    <message>
        <source>dismissed</source>
        <comment>value</comment>
        <translation>verworfen</translation>
    </message>
    <message>
        <source>disposition {disposition}</source>
        <translation>Verwendungsentscheid: {disposition}</translation>
    </message>
    <message>
        <source>disposition {}</source>
        <translation>Verwendungsentscheid: {}</translation>
    </message>
    <message>
        <source>doubling</source>
        <comment>value</comment>
        <translation>Dublieren</translation>
    </message>
    <message>
        <source>downgraded to {severity}</source>
        <translation>herabgestuft auf {severity}</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>draft</source>
        <comment>value</comment>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>draft {summary}</source>
        <translation>Entwurf: {summary}</translation>
    </message>
    <message>
        <source>dropped</source>
        <comment>value</comment>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>duplex</source>
        <comment>value</comment>
        <translation>Duplex</translation>
    </message>
    <message>
        <source>each must match</source>
        <translation>jedes muss stimmen</translation>
    </message>
    <message>
        <source>earlier</source>
        <comment>value</comment>
        <translation>früher</translation>
    </message>
    <message>
        <source>edge contrast</source>
        <comment>value</comment>
        <translation>Kantenkontrast</translation>
    </message>
    <message>
        <source>edit rules</source>
        <comment>value</comment>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>value</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>expected value</source>
        <comment>value</comment>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>export</source>
        <comment>value</comment>
        <translation>exportieren</translation>
    </message>
    <message>
        <source>export a batch</source>
        <comment>value</comment>
        <translation>Charge exportieren</translation>
    </message>
    <message>
        <source>export a recipe</source>
        <comment>value</comment>
        <translation>Rezept exportieren</translation>
    </message>
    <message>
        <source>export findings</source>
        <comment>value</comment>
        <translation>Befunde exportieren</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>class of defect</comment>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>value</comment>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>failed attempt to sign in as {name}</source>
        <translation>fehlgeschlagene Anmeldung als {name}</translation>
    </message>
    <message>
        <source>false alarm removed</source>
        <comment>value</comment>
        <translation>Fehlalarm entfallen</translation>
    </message>
    <message>
        <source>feeder</source>
        <comment>value</comment>
        <translation>Einzug</translation>
    </message>
    <message>
        <source>field&apos;s name</source>
        <comment>value</comment>
        <translation>Feldname</translation>
    </message>
    <message>
        <source>finding removed</source>
        <comment>value</comment>
        <translation>Befund entfallen</translation>
    </message>
    <message>
        <source>fit</source>
        <comment>value</comment>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>flatbed</source>
        <comment>value</comment>
        <translation>Flachbett</translation>
    </message>
    <message>
        <source>format {mask}</source>
        <translation>Format {mask}</translation>
    </message>
    <message>
        <source>front</source>
        <comment>value</comment>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>front and back</source>
        <translation>Vorder- und Rückseite</translation>
    </message>
    <message>
        <source>front only</source>
        <translation>nur Vorderseite</translation>
    </message>
    <message>
        <source>full name</source>
        <comment>value</comment>
        <translation>vollständiger Name</translation>
    </message>
    <message>
        <source>grade</source>
        <comment>value</comment>
        <translation>Grad</translation>
    </message>
    <message>
        <source>gutter</source>
        <comment>value</comment>
        <translation>Steg</translation>
    </message>
    <message>
        <source>handed in files to inspect</source>
        <translation>Dateien zur Prüfung übergeben</translation>
    </message>
    <message>
        <source>has been changed</source>
        <translation>wurde verändert</translation>
    </message>
    <message>
        <source>has the box {box}, which is empty or outside the design of {frame_px} pixels</source>
        <translation>hat den Rahmen {box}, der leer ist oder außerhalb des Motivs von {frame_px} Pixeln liegt</translation>
    </message>
    <message>
        <source>has the minimum grade {min_grade}; use more than 0 and at most {max_grade:g}</source>
        <translation>hat den Mindestgrad {min_grade}; zulässig ist mehr als 0 und höchstens {max_grade:g}</translation>
    </message>
    <message>
        <source>has the orientation {orientation_deg}; use 0, 90, 180 or 270</source>
        <translation>hat die Drehung {orientation_deg}; zulässig sind 0, 90, 180 und 270</translation>
    </message>
    <message>
        <source>high</source>
        <comment>value</comment>
        <translation>hoch</translation>
    </message>
    <message>
        <source>highest</source>
        <comment>value</comment>
        <translation>sehr hoch</translation>
    </message>
    <message>
        <source>ink colour</source>
        <comment>value</comment>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>inspect</source>
        <comment>value</comment>
        <translation>prüfen</translation>
    </message>
    <message>
        <source>inspected</source>
        <comment>value</comment>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>inspected {file}</source>
        <translation>{file} geprüft</translation>
    </message>
    <message>
        <source>inspection resumed after corrective action</source>
        <translation>Prüfung nach Korrekturmaßnahme fortgesetzt</translation>
    </message>
    <message>
        <source>inspector</source>
        <comment>value</comment>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>is constant, so it needs a value</source>
        <translation>ist konstant und braucht daher einen Wert</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>is not a barcode, so it has no symbology or GS1 element</source>
        <translation>ist kein Barcode und hat daher weder Symbologie noch GS1-Element</translation>
    </message>
    <message>
        <source>is not a whole barcode, so it has no grade</source>
        <translation>ist kein ganzer Barcode und hat daher keinen Grad</translation>
    </message>
    <message>
        <source>issued a recovery code to {name}</source>
        <translation>Wiederherstellungscode für {name} ausgegeben</translation>
    </message>
    <message>
        <source>judge by eye</source>
        <comment>value</comment>
        <translation>visuell beurteilen</translation>
    </message>
    <message>
        <source>judged by eye</source>
        <translation>visuell beurteilt</translation>
    </message>
    <message>
        <source>lapsed</source>
        <comment>value</comment>
        <translation>hinfällig</translation>
    </message>
    <message>
        <source>levels</source>
        <comment>value</comment>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>light</source>
        <comment>value</comment>
        <translation>hell</translation>
    </message>
    <message>
        <source>linked {name} to the works&apos; signing key</source>
        <translation>{name} mit dem Signaturschlüssel der Druckerei verknüpft</translation>
    </message>
    <message>
        <source>lot {} of {:,}</source>
        <translation>Los {} mit {:,} Stück</translation>
    </message>
    <message>
        <source>lot&apos;s name</source>
        <comment>value</comment>
        <translation>Losname</translation>
    </message>
    <message>
        <source>low</source>
        <comment>value</comment>
        <translation>niedrig</translation>
    </message>
    <message>
        <source>lowest</source>
        <comment>value</comment>
        <translation>sehr niedrig</translation>
    </message>
    <message>
        <source>lowest {lowest:.1f}, median {median:.1f}</source>
        <translation>Minimum {lowest:.1f}, Median {median:.1f}</translation>
    </message>
    <message>
        <source>made {name} {role}</source>
        <translation>Rolle von {name}: {role}</translation>
    </message>
    <message>
        <source>major</source>
        <comment>value</comment>
        <translation>Hauptfehler</translation>
    </message>
    <message>
        <source>manage accounts</source>
        <comment>value</comment>
        <translation>Konten verwalten</translation>
    </message>
    <message>
        <source>marginal</source>
        <comment>value</comment>
        <translation>knapp</translation>
    </message>
    <message>
        <source>max {limit}</source>
        <translation>max. {limit}</translation>
    </message>
    <message>
        <source>min reflectance</source>
        <comment>value</comment>
        <translation>Mindestreflexion</translation>
    </message>
    <message>
        <source>min {limit}</source>
        <translation>min. {limit}</translation>
    </message>
    <message>
        <source>minimum grade {grade:g}</source>
        <translation>Mindestgrad {grade:g}</translation>
    </message>
    <message>
        <source>minor</source>
        <comment>value</comment>
        <translation>Nebenfehler</translation>
    </message>
    <message>
        <source>miscut</source>
        <comment>value</comment>
        <translation>Verschnitt</translation>
    </message>
    <message>
        <source>misregister</source>
        <comment>value</comment>
        <translation>Passerfehler</translation>
    </message>
    <message>
        <source>missed defect found</source>
        <comment>value</comment>
        <translation>übersehener Fehler gefunden</translation>
    </message>
    <message>
        <source>missing</source>
        <comment>value</comment>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>missing print</source>
        <comment>value</comment>
        <translation>fehlender Druck</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>mm²</source>
        <translation>mm²</translation>
    </message>
    <message>
        <source>modulation</source>
        <comment>value</comment>
        <translation>Modulation</translation>
    </message>
    <message>
        <source>month</source>
        <comment>value</comment>
        <translation>Monat</translation>
    </message>
    <message>
        <source>mottle</source>
        <comment>value</comment>
        <translation>Wolkigkeit</translation>
    </message>
    <message>
        <source>must agree with {unknown!r}, which is not a field</source>
        <translation>muss mit {unknown!r} übereinstimmen, was kein Feld ist</translation>
    </message>
    <message>
        <source>n {:,}, Ac {} / Re {}</source>
        <translation>n {:,}, Ac {} / Re {}</translation>
    </message>
    <message>
        <source>needs a unique name without &apos;=&apos;</source>
        <translation>braucht einen eindeutigen Namen ohne „=“</translation>
    </message>
    <message>
        <source>new finding</source>
        <comment>value</comment>
        <translation>neuer Befund</translation>
    </message>
    <message>
        <source>nine in a row on one side of the mean</source>
        <translation>neun in Folge auf einer Seite des Mittelwerts</translation>
    </message>
    <message>
        <source>no plan</source>
        <translation>kein Plan</translation>
    </message>
    <message>
        <source>no switching rule has applied</source>
        <translation>keine Wechselregel hat gegriffen</translation>
    </message>
    <message>
        <source>no {side}</source>
        <translation>keine {side}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>value</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>none accepted</source>
        <translation>keiner zulässig</translation>
    </message>
    <message>
        <source>none of the sizes tried</source>
        <translation>keine der erprobten Größen</translation>
    </message>
    <message>
        <source>none was recorded</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>normal</source>
        <comment>value</comment>
        <translation>normal</translation>
    </message>
    <message>
        <source>not a unit of this lot</source>
        <comment>value</comment>
        <translation>kein Exemplar dieses Loses</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>not released</source>
        <translation>nicht freigegeben</translation>
    </message>
    <message>
        <source>of the first {:,}; limit {}</source>
        <translation>der ersten {:,}; Grenze {}</translation>
    </message>
    <message>
        <source>of {:,} to pull</source>
        <translation>von {:,} zu ziehenden</translation>
    </message>
    <message>
        <source>one of {count:,} listed values</source>
        <translation>einer von {count:,} gelisteten Werten</translation>
    </message>
    <message>
        <source>open</source>
        <comment>value</comment>
        <translation>offen</translation>
    </message>
    <message>
        <source>open batches</source>
        <comment>value</comment>
        <translation>Chargen anlegen</translation>
    </message>
    <message>
        <source>opened batch {name}</source>
        <translation>Charge {name} angelegt</translation>
    </message>
    <message>
        <source>or length</source>
        <translation>oder Länge</translation>
    </message>
    <message>
        <source>order</source>
        <comment>value</comment>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>other</source>
        <comment>value</comment>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>overdue</source>
        <comment>value</comment>
        <translation>überfällig</translation>
    </message>
    <message>
        <source>pair sides</source>
        <comment>value</comment>
        <translation>Seiten paaren</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>class of defect</comment>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>value</comment>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>pending</source>
        <comment>value</comment>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>per batch</source>
        <comment>value</comment>
        <translation>je Charge</translation>
    </message>
    <message>
        <source>plate strength</source>
        <comment>value</comment>
        <translation>Farbstärke</translation>
    </message>
    <message>
        <source>position step {step}</source>
        <translation>Schritt je Nutzen {step}</translation>
    </message>
    <message>
        <source>press</source>
        <comment>value</comment>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>print a report</source>
        <comment>value</comment>
        <translation>Bericht drucken</translation>
    </message>
    <message>
        <source>quiet zone</source>
        <comment>value</comment>
        <translation>Ruhezone</translation>
    </message>
    <message>
        <source>ratio</source>
        <comment>value</comment>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>read</source>
        <comment>value</comment>
        <translation>lesen</translation>
    </message>
    <message>
        <source>reason</source>
        <comment>value</comment>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>recipe version {version}: {change}</source>
        <translation>Rezeptversion {version}: {change}</translation>
    </message>
    <message>
        <source>reclassify</source>
        <comment>value</comment>
        <translation>umstufen</translation>
    </message>
    <message>
        <source>reduced</source>
        <comment>value</comment>
        <translation>reduziert</translation>
    </message>
    <message>
        <source>register</source>
        <comment>value</comment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>reject</source>
        <comment>value</comment>
        <translation>Rückweisung</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>value</comment>
        <translation>zurückgewiesen</translation>
    </message>
    <message>
        <source>release</source>
        <comment>value</comment>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>renamed a design to {name}</source>
        <translation>Motiv in {name} umbenannt</translation>
    </message>
    <message>
        <source>reopen</source>
        <comment>value</comment>
        <translation>wieder öffnen</translation>
    </message>
    <message>
        <source>repeats another scan</source>
        <comment>value</comment>
        <translation>wiederholt einen anderen Scan</translation>
    </message>
    <message>
        <source>replace the signing key</source>
        <comment>value</comment>
        <translation>Signaturschlüssel ersetzen</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>value</comment>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>reports row {report_id} is not endorsed by the works&apos; signing key: no supervisor signed it as it is now.</source>
        <translation>Zeile {report_id} von reports ist nicht durch den Signaturschlüssel der Druckerei beglaubigt: Kein Prüfleiter hat sie in dieser Form signiert.</translation>
    </message>
    <message>
        <source>reports row {report_id} is signed at {timestamp}, before its batch&apos;s earlier records of {latest_time}: see audit entry {id}.</source>
        <translation>Zeile {report_id} von reports wurde am {timestamp} signiert, vor den früheren Aufzeichnungen ihrer Charge vom {latest_time}: siehe Auditeintrag {id}.</translation>
    </message>
    <message>
        <source>rescan</source>
        <comment>value</comment>
        <translation>neu scannen</translation>
    </message>
    <message>
        <source>rescanned</source>
        <translation>neu gescannt</translation>
    </message>
    <message>
        <source>resubmit a lot as more than a tenth smaller</source>
        <comment>value</comment>
        <translation>ein um mehr als ein Zehntel kleineres Los wiedervorstellen</translation>
    </message>
    <message>
        <source>resubmitted as {resubmitted_as}</source>
        <translation>wiedervorgestellt als {resubmitted_as}</translation>
    </message>
    <message>
        <source>review</source>
        <comment>value</comment>
        <translation>bewerten</translation>
    </message>
    <message>
        <source>revoke reduced</source>
        <comment>value</comment>
        <translation>reduzierte Prüfung beendet</translation>
    </message>
    <message>
        <source>riad</source>
        <comment>value</comment>
        <translation>RIAD</translation>
    </message>
    <message>
        <source>row</source>
        <comment>value</comment>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>row {}, column {}</source>
        <translation>Reihe {}, Spalte {}</translation>
    </message>
    <message>
        <source>save a report</source>
        <comment>value</comment>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>scanimage is missing. Install the package sane-utils.</source>
        <translation>scanimage fehlt. Das Paket sane-utils installieren.</translation>
    </message>
    <message>
        <source>screening</source>
        <comment>value</comment>
        <translation>Sichtung</translation>
    </message>
    <message>
        <source>scribble</source>
        <comment>value</comment>
        <translation>Kritzelei</translation>
    </message>
    <message>
        <source>serial number</source>
        <comment>value</comment>
        <translation>Seriennummer</translation>
    </message>
    <message>
        <source>set a report language</source>
        <translation>Berichtssprache gesetzt</translation>
    </message>
    <message>
        <source>set the password of {name}</source>
        <translation>Passwort von {name} gesetzt</translation>
    </message>
    <message>
        <source>settle conflict</source>
        <comment>value</comment>
        <translation>Konflikt klären</translation>
    </message>
    <message>
        <source>settled</source>
        <comment>value</comment>
        <translation>geklärt</translation>
    </message>
    <message>
        <source>shading</source>
        <comment>value</comment>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>sheet {sheet}, row {row}, column {column}</source>
        <translation>Bogen {sheet}, Reihe {row}, Spalte {column}</translation>
    </message>
    <message>
        <source>sheet {}, row {}, column {}</source>
        <translation>Bogen {}, Reihe {}, Spalte {}</translation>
    </message>
    <message>
        <source>shift</source>
        <comment>value</comment>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>sign</source>
        <comment>value</comment>
        <translation>signieren</translation>
    </message>
    <message>
        <source>sign in</source>
        <comment>value</comment>
        <translation>anmelden</translation>
    </message>
    <message>
        <source>signed</source>
        <comment>value</comment>
        <translation>signiert</translation>
    </message>
    <message>
        <source>signed revision {revision}: {result}, disposition {disposition}</source>
        <translation>Revision {revision} signiert: {result}, Verwendungsentscheid: {disposition}</translation>
    </message>
    <message>
        <source>six in a row rising or falling</source>
        <translation>sechs in Folge steigend oder fallend</translation>
    </message>
    <message>
        <source>skipped</source>
        <comment>value</comment>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>smear</source>
        <comment>value</comment>
        <translation>Schmierer</translation>
    </message>
    <message>
        <source>sort</source>
        <comment>value</comment>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>spot</source>
        <comment>value</comment>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>stain</source>
        <comment>value</comment>
        <translation>Fleck</translation>
    </message>
    <message>
        <source>station check of {station}</source>
        <translation>Stationskontrolle von {station}</translation>
    </message>
    <message>
        <source>streak</source>
        <comment>value</comment>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>submit</source>
        <comment>value</comment>
        <translation>vorlegen</translation>
    </message>
    <message>
        <source>submitted</source>
        <comment>value</comment>
        <translation>vorgelegt</translation>
    </message>
    <message>
        <source>superseded</source>
        <comment>value</comment>
        <translation>überholt</translation>
    </message>
    <message>
        <source>supervisor</source>
        <comment>value</comment>
        <translation>Prüfleiter</translation>
    </message>
    <message>
        <source>suspect</source>
        <comment>value</comment>
        <translation>verdächtig</translation>
    </message>
    <message>
        <source>symbol contrast</source>
        <comment>value</comment>
        <translation>Symbolkontrast</translation>
    </message>
    <message>
        <source>system</source>
        <comment>value</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>teach</source>
        <comment>value</comment>
        <translation>einlernen</translation>
    </message>
    <message>
        <source>text</source>
        <comment>value</comment>
        <translation>Text</translation>
    </message>
    <message>
        <source>the example bite {path_name}</source>
        <translation>die Beispiel-Fehlstelle {path_name}</translation>
    </message>
    <message>
        <source>the lot is resubmitted</source>
        <translation>das Los wird wiedervorgestellt</translation>
    </message>
    <message>
        <source>the values of variable text and barcodes, such as lot or serial numbers</source>
        <translation>die Werte von variablem Text und Barcodes, etwa Los- oder Seriennummern</translation>
    </message>
    <message>
        <source>the {name} detector</source>
        <translation>Detektor „{name}“</translation>
    </message>
    <message>
        <source>the {}, which is not taught</source>
        <translation>die nicht eingelernte {}</translation>
    </message>
    <message>
        <source>tightened</source>
        <comment>value</comment>
        <translation>verschärft</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>zu bewerten</translation>
    </message>
    <message>
        <source>tolerated</source>
        <comment>value</comment>
        <translation>toleriert</translation>
    </message>
    <message>
        <source>two of three near a control limit</source>
        <translation>zwei von drei nahe einer Eingriffsgrenze</translation>
    </message>
    <message>
        <source>undecided</source>
        <comment>class of defect</comment>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>undecided</source>
        <comment>value</comment>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>value</comment>
        <translation>rückgängig</translation>
    </message>
    <message>
        <source>uninspectable</source>
        <comment>value</comment>
        <translation>nicht prüfbar</translation>
    </message>
    <message>
        <source>unique</source>
        <comment>value</comment>
        <translation>eindeutig</translation>
    </message>
    <message>
        <source>unit {number}</source>
        <translation>Exemplar {number}</translation>
    </message>
    <message numerus="yes">
        <source>unit {units}</source>
        <comment>units {units}</comment>
        <translation>
            <numerusform>Exemplar {units}</numerusform>
            <numerusform>Exemplare {units}</numerusform>
        </translation>
    </message>
    <message>
        <source>unit {}</source>
        <translation>Exemplar {}</translation>
    </message>
    <message>
        <source>units {units} and {n} more</source>
        <translation>Exemplare {units} und {n} weitere</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>value</comment>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unreadable</source>
        <comment>value</comment>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>unreviewed</source>
        <comment>value</comment>
        <translation>unbewertet</translation>
    </message>
    <message>
        <source>unused error correction</source>
        <comment>value</comment>
        <translation>ungenutzte Fehlerkorrektur</translation>
    </message>
    <message>
        <source>up to {taught_cut_limit_mm:.2f} mm</source>
        <translation>bis {taught_cut_limit_mm:.2f} mm</translation>
    </message>
    <message>
        <source>use the recovery code</source>
        <comment>value</comment>
        <translation>Wiederherstellungscode verwenden</translation>
    </message>
    <message>
        <source>variable text and barcodes outside the fields listed under Content</source>
        <translation>variabler Text und Barcodes außerhalb der unter „Inhalt“ aufgeführten Felder</translation>
    </message>
    <message>
        <source>verify</source>
        <comment>value</comment>
        <translation>verifizieren</translation>
    </message>
    <message>
        <source>viewed {unit}</source>
        <translation>{unit} angesehen</translation>
    </message>
    <message>
        <source>void</source>
        <comment>value</comment>
        <translation>annullieren</translation>
    </message>
    <message>
        <source>void a scan that has findings</source>
        <comment>value</comment>
        <translation>einen Scan mit Befunden annullieren</translation>
    </message>
    <message>
        <source>voided</source>
        <comment>value</comment>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>voided</source>
        <translation>annulliert</translation>
    </message>
    <message>
        <source>waiting</source>
        <comment>value</comment>
        <translation>wartend</translation>
    </message>
    <message>
        <source>week</source>
        <comment>value</comment>
        <translation>Woche</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <comment>value</comment>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>works&apos; name</source>
        <comment>value</comment>
        <translation>Name der Druckerei</translation>
    </message>
    <message>
        <source>wrong code</source>
        <comment>value</comment>
        <translation>falscher Code</translation>
    </message>
    <message>
        <source>wrong text</source>
        <comment>value</comment>
        <translation>falscher Text</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>zone {}</source>
        <translation>Zone {}</translation>
    </message>
    <message>
        <source>{:,} at {:g} mm across, {:g} mm down</source>
        <translation>{:,} bei {:g} mm von links, {:g} mm von oben</translation>
    </message>
    <message>
        <source>{:,} confirmed, {:,} dismissed</source>
        <translation>{:,} bestätigt, {:,} verworfen</translation>
    </message>
    <message>
        <source>{:,} files in {}</source>
        <translation>{:,} Dateien in {}</translation>
    </message>
    <message>
        <source>{:,} of {:,}</source>
        <translation>{:,} von {:,}</translation>
    </message>
    <message>
        <source>{:,} of {:,} units affected ({:.2%})</source>
        <translation>{:,} von {:,} betroffen ({:.2%})</translation>
    </message>
    <message>
        <source>{:,} to review</source>
        <translation>{:,} zu bewerten</translation>
    </message>
    <message>
        <source>{:,} to {:,}</source>
        <translation>{:,} bis {:,}</translation>
    </message>
    <message>
        <source>{:,} uninspectable</source>
        <translation>{:,} nicht prüfbar</translation>
    </message>
    <message>
        <source>{:,} units</source>
        <translation>{:,} Exemplare</translation>
    </message>
    <message>
        <source>{:,} · {:.0f}%</source>
        <translation>{:,} · {:.0f}%</translation>
    </message>
    <message>
        <source>{:.1f} x {:.1f} mm</source>
        <translation>{:.1f} x {:.1f} mm</translation>
    </message>
    <message>
        <source>{:g} mm</source>
        <translation>{:g} mm</translation>
    </message>
    <message>
        <source>{account_name} cannot sign until a supervisor who can sets their password.</source>
        <translation>{account_name} kann erst signieren, wenn ein signierberechtigter Prüfleiter das Passwort setzt.</translation>
    </message>
    <message>
        <source>{account_name} is a supervisor, but no holder of the signing key has confirmed that. Assign the right role to the account, then set its password.</source>
        <translation>{account_name} ist Prüfleiter, aber kein Inhaber des Signaturschlüssels hat das bestätigt. Dem Konto die richtige Rolle zuweisen und dann sein Passwort setzen.</translation>
    </message>
    <message>
        <source>{address} cannot hold every name. Create it as UTF8.</source>
        <translation>{address} kann nicht jeden Namen speichern. Als UTF8 anlegen.</translation>
    </message>
    <message>
        <source>{address} holds no records. Restore a backup into it.</source>
        <translation>{address} enthält keine Aufzeichnungen. Dort eine Sicherung wiederherstellen.</translation>
    </message>
    <message>
        <source>{address} holds tables already. Name an empty database.</source>
        <translation>{address} enthält bereits Tabellen. Eine leere Datenbank angeben.</translation>
    </message>
    <message>
        <source>{area_mm2:.2f} mm², {length_mm:.1f} mm long</source>
        <translation>{area_mm2:.2f} mm², {length_mm:.1f} mm lang</translation>
    </message>
    <message>
        <source>{area} on the {side}</source>
        <translation>{area} auf der {side}</translation>
    </message>
    <message>
        <source>{backup_path} is not a whole QC Desktop backup. Choose another.</source>
        <translation>{backup_path} ist keine vollständige Sicherung von QC Desktop. Eine andere wählen.</translation>
    </message>
    <message>
        <source>{batch_name} is a screening. Open a batch with a lot size instead.</source>
        <translation>{batch_name} ist eine Sichtung. Stattdessen eine Charge mit Losumfang anlegen.</translation>
    </message>
    <message>
        <source>{cause}. Check the path, its permissions and the free space.</source>
        <translation>{cause}. Pfad, Berechtigungen und freien Speicherplatz prüfen.</translation>
    </message>
    <message>
        <source>{certificate_path} is not a certificate. Ask the works for its .pem file.</source>
        <translation>{certificate_path} ist kein Zertifikat. Die .pem-Datei bei der Druckerei anfordern.</translation>
    </message>
    <message>
        <source>{change}, by {person} on {time}. Reason: {reason}</source>
        <translation>{change}, von {person} am {time}. Begründung: {reason}</translation>
    </message>
    <message>
        <source>{count:,} unreadable</source>
        <translation>{count:,} unlesbar</translation>
    </message>
    <message>
        <source>{cut_limit_mm:g} mm (taught: {taught})</source>
        <translation>{cut_limit_mm:g} mm (eingelernt: {taught})</translation>
    </message>
    <message>
        <source>{design_name} is retired, and opens no new batch. A supervisor can reinstate it.</source>
        <translation>{design_name} ist stillgelegt; es lässt sich keine neue Charge anlegen. Die Prüfleitung kann es reaktivieren.</translation>
    </message>
    <message>
        <source>{design} has a field &apos;{column}&apos;, which the column of that name does not check. Add a column &apos;expect:{column}&apos; with the printed value, or leave that column empty.</source>
        <translation>{design} hat ein Feld „{column}“, das die gleichnamige Spalte nicht prüft. Eine Spalte „expect:{column}“ mit dem gedruckten Wert hinzufügen oder diese Spalte leer lassen.</translation>
    </message>
    <message>
        <source>{design} has no draft.</source>
        <translation>{design} hat keinen Entwurf.</translation>
    </message>
    <message>
        <source>{design} has recipe versions 1 to {last}. Name one.</source>
        <translation>{design} hat die Rezeptversionen 1 bis {last}. Eine davon angeben.</translation>
    </message>
    <message>
        <source>{detail} Scan it again, or judge it by eye.</source>
        <translation>{detail} Erneut scannen oder visuell beurteilen.</translation>
    </message>
    <message>
        <source>{device} does not accept {name}={value:g}. Use the camera that the settings were made with, or change them.</source>
        <translation>{device} akzeptiert {name}={value:g} nicht. Die Kamera verwenden, mit der die Einstellungen erstellt wurden, oder diese ändern.</translation>
    </message>
    <message>
        <source>{device} has no option {unknown}. It has: {known}.</source>
        <translation>{device} hat keine Option {unknown}. Vorhanden: {known}.</translation>
    </message>
    <message>
        <source>{device} has no writable feature {name}.</source>
        <translation>{device} hat kein beschreibbares Merkmal {name}.</translation>
    </message>
    <message>
        <source>{diameter_mm:g} mm</source>
        <translation>{diameter_mm:g} mm</translation>
    </message>
    <message>
        <source>{directory} holds files that the demo did not make. Move them elsewhere.</source>
        <translation>{directory} enthält Dateien, die nicht von der Demo stammen. Diese verschieben.</translation>
    </message>
    <message>
        <source>{directory} holds the workspace. Watch a folder that holds only scans.</source>
        <translation>{directory} enthält den Arbeitsbereich. Einen Ordner überwachen, der nur Scans enthält.</translation>
    </message>
    <message>
        <source>{directory} is a file or holds a workspace already. Name another folder.</source>
        <translation>{directory} ist eine Datei oder enthält bereits einen Arbeitsbereich. Einen anderen Ordner angeben.</translation>
    </message>
    <message>
        <source>{directory} is on a network share, where a database file is not safe. Keep the workspace on a local disk, and share it with &apos;qc-desktop database move&apos;.</source>
        <translation>{directory} liegt auf einer Netzwerkfreigabe, wo eine Datenbankdatei nicht sicher ist. Den Arbeitsbereich auf einem lokalen Datenträger halten und mit „qc-desktop database move“ teilen.</translation>
    </message>
    <message>
        <source>{draft_state} recipe version {version}</source>
        <translation>Rezeptversion {version}: {draft_state}</translation>
    </message>
    <message>
        <source>{error} Give the password in the window, or with &apos;qc-desktop database join&apos;. Without a system keyring, use PGPASSWORD or .pgpass.</source>
        <translation>{error} Das Passwort im Fenster oder mit „qc-desktop database join“ angeben. Ohne Systemschlüsselbund PGPASSWORD oder .pgpass verwenden.</translation>
    </message>
    <message>
        <source>{error} This run recorded {pages}: put back any further sheets from the output tray.</source>
        <translation>{error} Dieser Lauf hat {pages} erfasst: Weitere Bogen aus dem Ausgabefach wieder einlegen.</translation>
    </message>
    <message>
        <source>{event} for {severity} defects</source>
        <translation>{event} für die Klasse „{severity}“</translation>
    </message>
    <message>
        <source>{exclusion} It cannot return to this sample.</source>
        <translation>{exclusion} Sie kann nicht in diese Stichprobe zurückkehren.</translation>
    </message>
    <message>
        <source>{exclusion} Scan unit {number} itself again.</source>
        <translation>{exclusion} Exemplar {number} selbst erneut scannen.</translation>
    </message>
    <message>
        <source>{files} has a confirmed finding in batch {defective_name}. Take it out of the good samples.</source>
        <translation>{files} hat einen bestätigten Befund in Charge {defective_name}. Aus den Gutmustern entfernen.</translation>
    </message>
    <message>
        <source>{file} differs from its artwork in a way that was rejected. Without the artwork, that fault would be learned as correct. Teach from new samples.</source>
        <translation>{file} weicht in abgelehnter Weise von seiner Druckvorlage ab. Ohne die Druckvorlage würde dieser Fehler als richtig gelernt. Mit neuen Mustern einlernen.</translation>
    </message>
    <message>
        <source>{file} has been used in an earlier check. Scan the reference sheet again.</source>
        <translation>{file} wurde bei einer früheren Kontrolle verwendet. Den Referenzbogen erneut scannen.</translation>
    </message>
    <message>
        <source>{file} has {page_count} pages. A rescan has one page for each side at most.</source>
        <translation>{file} hat {page_count} Seiten. Ein neuer Scan hat höchstens eine Seite je Vorder- und Rückseite.</translation>
    </message>
    <message>
        <source>{file} is not a file. Name the one new scan of the unit.</source>
        <translation>{file} ist keine Datei. Den einen neuen Scan des Exemplars angeben.</translation>
    </message>
    <message>
        <source>{file} is the artwork itself. Give scans of the print.</source>
        <translation>{file} ist die Druckvorlage selbst. Scans des Drucks angeben.</translation>
    </message>
    <message>
        <source>{file}, page {page}</source>
        <translation>{file}, Seite {page}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} und {second}</translation>
    </message>
    <message>
        <source>{first} to {last} ({values})</source>
        <translation>{first} bis {last} ({values})</translation>
    </message>
    <message>
        <source>{first}, and {count:,} further changes</source>
        <translation>{first} und {count:,} weitere Änderungen</translation>
    </message>
    <message>
        <source>{host} does not answer as an eSCL scanner (HTTP {status} for {name}).</source>
        <translation>{host} antwortet nicht als eSCL-Scanner (HTTP {status} für {name}).</translation>
    </message>
    <message>
        <source>{judged_by} has already judged unit {number} by eye.</source>
        <translation>{judged_by} hat Exemplar {number} bereits visuell beurteilt.</translation>
    </message>
    <message>
        <source>{label} (back)</source>
        <translation>{label} (Rückseite)</translation>
    </message>
    <message>
        <source>{label} has fallen by {change} over {span}.</source>
        <translation>{label} ist über {span} um {change} gesunken.</translation>
    </message>
    <message>
        <source>{label} has moved {change} further from the taught colour over {span}.</source>
        <translation>{label} hat sich über {span} um {change} weiter von der eingelernten Farbe entfernt.</translation>
    </message>
    <message>
        <source>{label} has risen by {change} over {span}.</source>
        <translation>{label} ist über {span} um {change} gestiegen.</translation>
    </message>
    <message>
        <source>{layout} A sheet&apos;s units are alike and only {held_out_count} sheets were held out, so now and then a whole good sheet may read as suspect.</source>
        <translation>{layout} Die Exemplare eines Bogens ähneln sich, und nur {held_out_count} Bogen wurden zurückgehalten, daher kann gelegentlich ein ganzer guter Bogen als verdächtig gelten.</translation>
    </message>
    <message>
        <source>{layout} Too few sheets were given to hold any out, so false alarms on other sheets may be far more frequent than stated. Teach from 20 sheets or more.</source>
        <translation>{layout} Es waren zu wenige Bogen, um welche zurückzuhalten; Fehlalarme auf anderen Bogen können daher weit häufiger sein als angegeben. Mit mindestens 20 Bogen einlernen.</translation>
    </message>
    <message>
        <source>{left:g}-{right:g} mm across, {top:g}-{bottom:g} mm down</source>
        <translation>{left:g}-{right:g} mm von links, {top:g}-{bottom:g} mm von oben</translation>
    </message>
    <message>
        <source>{lot} (submission {number})</source>
        <translation>{lot} (Vorstellung {number})</translation>
    </message>
    <message>
        <source>{lower} to {upper}</source>
        <translation>{lower} bis {upper}</translation>
    </message>
    <message>
        <source>{max_severity} defect</source>
        <translation>Klasse „{max_severity}“</translation>
    </message>
    <message>
        <source>{message} Only one side of {units} was scanned: keep it out of the stack, and rescan it.</source>
        <translation>{message} Von {units} wurde nur eine Seite gescannt: Nicht in den Stapel legen, sondern neu scannen.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} area</source>
        <comment>{n:,} areas</comment>
        <translation>
            <numerusform>{n:,} Bereich</numerusform>
            <numerusform>{n:,} Bereiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} capture</source>
        <comment>{n:,} captures</comment>
        <translation>
            <numerusform>{n:,} Aufnahme</numerusform>
            <numerusform>{n:,} Aufnahmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} conflict between units, such as a repeat, is listed under Conflicts.</source>
        <comment>{n:,} conflicts between units, such as repeats, are listed under Conflicts.</comment>
        <translation>
            <numerusform>{n:,} Konflikt zwischen Exemplaren, etwa eine Wiederholung, steht unter „Konflikte“.</numerusform>
            <numerusform>{n:,} Konflikte zwischen Exemplaren, etwa Wiederholungen, stehen unter „Konflikte“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} decision that could hide a defect is listed under Overrides.</source>
        <comment>{n:,} decisions that could hide a defect are listed under Overrides.</comment>
        <translation>
            <numerusform>{n:,} Entscheidung, die einen Fehler verdecken könnte, steht unter „Eingriffe“.</numerusform>
            <numerusform>{n:,} Entscheidungen, die einen Fehler verdecken könnten, stehen unter „Eingriffe“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} defect of class {severity} is on a unit that counts in a worse class.</source>
        <comment>{n:,} defects of class {severity} are confirmed, but a unit counts only once, in its worst class.</comment>
        <translation>
            <numerusform>{n:,} Fehler der Klasse „{severity}“ liegt auf einem Exemplar, das in einer schwereren Klasse zählt.</numerusform>
            <numerusform>{n:,} Fehler der Klasse „{severity}“ liegen auf Exemplaren, die in einer schwereren Klasse zählen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} difference from the artwork was confirmed.</source>
        <comment>{n:,} differences from the artwork were confirmed.</comment>
        <translation>
            <numerusform>{n:,} Abweichung von der Druckvorlage wurde bestätigt.</numerusform>
            <numerusform>{n:,} Abweichungen von der Druckvorlage wurden bestätigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file</source>
        <comment>{n:,} files</comment>
        <translation>
            <numerusform>{n:,} Datei</numerusform>
            <numerusform>{n:,} Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} finding</source>
        <comment>{n:,} findings</comment>
        <translation>
            <numerusform>{n:,} Befund</numerusform>
            <numerusform>{n:,} Befunde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} finding of the software was dismissed as no defect.</source>
        <comment>{n:,} findings of the software were dismissed as no defect.</comment>
        <translation>
            <numerusform>{n:,} Befund der Software wurde als kein Fehler verworfen.</numerusform>
            <numerusform>{n:,} Befunde der Software wurden als kein Fehler verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} override</source>
        <comment>{n:,} overrides</comment>
        <translation>
            <numerusform>{n:,} Eingriff</numerusform>
            <numerusform>{n:,} Eingriffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} page</source>
        <comment>{n:,} pages</comment>
        <translation>
            <numerusform>{n:,} Seite</numerusform>
            <numerusform>{n:,} Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} scan</source>
        <comment>{n:,} scans</comment>
        <translation>
            <numerusform>{n:,} Scan</numerusform>
            <numerusform>{n:,} Scans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} sheet</source>
        <comment>{n:,} sheets</comment>
        <translation>
            <numerusform>{n:,} Bogen</numerusform>
            <numerusform>{n:,} Bogen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} unit</source>
        <comment>{n:,} units</comment>
        <translation>
            <numerusform>{n:,} Exemplar</numerusform>
            <numerusform>{n:,} Exemplare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} unit was inspected.</source>
        <comment>{n:,} units were inspected.</comment>
        <translation>
            <numerusform>{n:,} Exemplar wurde geprüft.</numerusform>
            <numerusform>{n:,} Exemplare wurden geprüft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} value</source>
        <comment>{n:,} values</comment>
        <translation>
            <numerusform>{n:,} Wert</numerusform>
            <numerusform>{n:,} Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} zone</source>
        <comment>{n:,} zones</comment>
        <translation>
            <numerusform>{n:,} Zone</numerusform>
            <numerusform>{n:,} Zonen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has been edited: {differences}.</source>
        <translation>{name} wurde geändert: {differences}.</translation>
    </message>
    <message>
        <source>{name} has been inserted: no audit entry records it.</source>
        <translation>{name} wurde eingefügt: Kein Auditeintrag verzeichnet das.</translation>
    </message>
    <message>
        <source>{name} has no approved recipe version. Have a supervisor approve a draft.</source>
        <translation>{name} hat keine genehmigte Rezeptversion. Einen Entwurf von der Prüfleitung genehmigen lassen.</translation>
    </message>
    <message>
        <source>{name} is a first article, and neither a lot nor a screening. Submit and sign it, and open another batch for the lot.</source>
        <translation>{name} ist eine Erstmusterprüfung, weder Los noch Sichtung. Vorlegen und signieren, und für das Los eine andere Charge anlegen.</translation>
    </message>
    <message>
        <source>{name} is {value!r:.70}, but audit entry {entry_id} says {recorded!r:.70}</source>
        <translation>{name} ist {value!r:.70}, aber Auditeintrag {entry_id} nennt {recorded!r:.70}</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit} (limit {limit:.4g} {unit}).</source>
        <translation>{name} beträgt {value:.4g} {unit} (Grenze {limit:.4g} {unit}).</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit} (limits {lower_limit:.4g} to {upper_limit:.4g} {unit}).</source>
        <translation>{name} beträgt {value:.4g} {unit} (Grenzen {lower_limit:.4g} bis {upper_limit:.4g} {unit}).</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit}.</source>
        <translation>{name} beträgt {value:.4g} {unit}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} measurement is within its limits</source>
        <comment>{n} measurements are within their limits</comment>
        <translation>
            <numerusform>{n} Messwert liegt in seinen Grenzen</numerusform>
            <numerusform>{n} Messwerte liegen in ihren Grenzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} order has its batch.</source>
        <comment>{n} orders have their batches.</comment>
        <translation>
            <numerusform>{n} Auftrag hat seine Charge.</numerusform>
            <numerusform>{n} Aufträge haben ihre Charge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} signed report is not in the report folder: batch {batch}. {error}</source>
        <comment>{n} signed reports are not in the report folder, first batch {batch}. {error}</comment>
        <translation>
            <numerusform>{n} signierter Bericht fehlt im Berichtsordner: Charge {batch}. {error}</numerusform>
            <numerusform>{n} signierte Berichte fehlen im Berichtsordner, darunter Charge {batch}. {error}</numerusform>
        </translation>
    </message>
    <message>
        <source>{output_path} exists already. Give the file a new name.</source>
        <translation>{output_path} existiert bereits. Der Datei einen neuen Namen geben.</translation>
    </message>
    <message>
        <source>{owner}: the file {name} {problem}.</source>
        <translation>{owner}: Die Datei {name} {problem}.</translation>
    </message>
    <message>
        <source>{owner}: the file {path} {problem}.</source>
        <translation>{owner}: Die Datei {path} {problem}.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a picture. Save the logo as PNG or JPEG.</source>
        <translation>{path} ist nicht als Bild lesbar. Das Logo als PNG oder JPEG speichern.</translation>
    </message>
    <message>
        <source>{path} cannot be read. Check its passphrase, and that it is a PKCS #12 (.p12, .pfx) or PEM file with both the certificate and its private key.</source>
        <translation>{path} ist nicht lesbar. Die Passphrase prüfen und ob es eine PKCS-#12-Datei (.p12, .pfx) oder PEM-Datei mit Zertifikat und privatem Schlüssel ist.</translation>
    </message>
    <message>
        <source>{path} cannot be read. It must hold {{&quot;address&quot;: &quot;postgresql://USER@HOST/NAME&quot;}}.</source>
        <translation>{path} ist nicht lesbar. Die Datei muss {{&quot;address&quot;: &quot;postgresql://BENUTZER@HOST/NAME&quot;}} enthalten.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {strerror}. Check its permissions and its disk.</source>
        <translation>{path} ist nicht lesbar: {strerror}. Berechtigungen und Datenträger prüfen.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the path.</source>
        <translation>{path} existiert nicht. Den Pfad prüfen.</translation>
    </message>
    <message>
        <source>{path} has changed while teaching ran. Teach again.</source>
        <translation>{path} hat sich während des Einlernens geändert. Neu einlernen.</translation>
    </message>
    <message>
        <source>{path} has no certificate with its private key.</source>
        <translation>{path} enthält kein Zertifikat mit seinem privaten Schlüssel.</translation>
    </message>
    <message>
        <source>{path} is damaged. Delete it.</source>
        <translation>{path} ist beschädigt. Bitte löschen.</translation>
    </message>
    <message>
        <source>{path} is not UTF-8 text. Save it as &apos;CSV UTF-8&apos;.</source>
        <translation>{path} ist kein UTF-8-Text. Als „CSV UTF-8“ speichern.</translation>
    </message>
    <message>
        <source>{path} lists no value of {field_name}.</source>
        <translation>{path} enthält keinen Wert für {field_name}.</translation>
    </message>
    <message>
        <source>{path}: {error}</source>
        <translation>{path}: {error}</translation>
    </message>
    <message>
        <source>{prefix} must not be empty.</source>
        <translation>{prefix} darf nicht leer sein.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value_text}&apos;, is not a range. Write FIRST..LAST in ascending order, with the same characters around the number.</source>
        <translation>{prefix}, „{value_text}“, ist kein Bereich. ERSTER..LETZTER aufsteigend schreiben, mit denselben Zeichen um die Zahl.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value}&apos;, does not have the field&apos;s format {format}. Check it, also for lost leading zeros.</source>
        <translation>{prefix}, „{value}“, hat nicht das Feldformat {format}. Bitte prüfen, auch auf verlorene führende Nullen.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value}&apos;, is not a clear date. Write 2029-06-30, 06/2029 or 290630.</source>
        <translation>{prefix}, „{value}“, ist kein eindeutiges Datum. Schreibweise: 2029-06-30, 06/2029 oder 290630.</translation>
    </message>
    <message>
        <source>{reviewed_by} has already {status} finding {id}{classification}. To replace that decision, overrule it.</source>
        <translation>{reviewed_by} hat Befund {id} bereits{classification} {status}. Um diese Entscheidung zu ersetzen, sie überstimmen.</translation>
    </message>
    <message>
        <source>{root} is not empty. Restore into a new folder with --workspace.</source>
        <translation>{root} ist nicht leer. Mit --workspace in einem neuen Ordner wiederherstellen.</translation>
    </message>
    <message>
        <source>{sample} differs {x_mm:.0f} mm from the left and {y_mm:.0f} mm from the top. {outcome}</source>
        <translation>{sample} weicht {x_mm:.0f} mm von links und {y_mm:.0f} mm von oben ab. {outcome}</translation>
    </message>
    <message>
        <source>{scan_name} shows several units, as on a sheet. Mark one with a box.</source>
        <translation>{scan_name} zeigt mehrere Exemplare, wie auf einem Bogen. Eines mit einem Rahmen markieren.</translation>
    </message>
    <message>
        <source>{settings_path} is damaged. Delete it and join the workspace anew.</source>
        <translation>{settings_path} ist beschädigt. Löschen und dem Arbeitsbereich neu beitreten.</translation>
    </message>
    <message>
        <source>{severity} {kind}</source>
        <translation>{kind} ({severity})</translation>
    </message>
    <message>
        <source>{source} is read-only and keeps changing. Try again later.</source>
        <translation>{source} ist schreibgeschützt und ändert sich laufend. Später erneut versuchen.</translation>
    </message>
    <message>
        <source>{standard_name} has no plan here for AQL {aql:g}. Use one of: {supported}.</source>
        <translation>{standard_name} hat hier keinen Plan für AQL {aql:g}. Zulässig sind: {supported}.</translation>
    </message>
    <message>
        <source>{statement} Certificate: {subject}, SHA-256 {digest}.</source>
        <translation>{statement} Zertifikat: {subject}, SHA-256 {digest}.</translation>
    </message>
    <message>
        <source>{station_name} has no baseline. A supervisor must record one first.</source>
        <translation>{station_name} hat keine Referenzmessung. Die Prüfleitung muss zuerst eine erfassen.</translation>
    </message>
    <message>
        <source>{station} failed its check on {at}: {failures}.</source>
        <translation>{station} hat die Kontrolle am {at} nicht bestanden: {failures}.</translation>
    </message>
    <message>
        <source>{station} failed its station check on {at}, before {scans}: {failures}.</source>
        <translation>{station} hat die Stationskontrolle am {at} nicht bestanden, vor {scans}: {failures}.</translation>
    </message>
    <message>
        <source>{station} failed its station check on {at}, the next after {scans}: {failures}.</source>
        <translation>{station} hat die Stationskontrolle am {at} nicht bestanden, die nächste nach {scans}: {failures}.</translation>
    </message>
    <message>
        <source>{station} passed its station check on {at}, before {scans}.</source>
        <translation>{station} hat die Stationskontrolle am {at} bestanden, vor {scans}.</translation>
    </message>
    <message>
        <source>{subject} are damaged, so nothing was moved: {violations} See &apos;qc-desktop verify&apos;.</source>
        <translation>{subject} sind beschädigt, daher wurde nichts verschoben: {violations} Siehe „qc-desktop verify“.</translation>
    </message>
    <message>
        <source>{subject} has a chain head (entry {entry_id}) that is not in the audit log: the log has been rewritten or shortened, or the report comes from another workspace.</source>
        <translation>{subject} hat einen Kettenkopf (Eintrag {entry_id}), der nicht im Auditprotokoll steht: Das Protokoll wurde umgeschrieben oder gekürzt, oder der Bericht stammt aus einem anderen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>{summary}</source>
        <translation>{summary}</translation>
    </message>
    <message>
        <source>{summary} The batch is now at revision {latest_revision}.</source>
        <translation>{summary} Die Charge ist jetzt bei Revision {latest_revision}.</translation>
    </message>
    <message>
        <source>{summary} The lot has been resubmitted as {later}, whose result now applies.</source>
        <translation>{summary} Das Los wurde als {later} wiedervorgestellt; deren Ergebnis gilt jetzt.</translation>
    </message>
    <message>
        <source>{table_name} row {id}</source>
        <translation>{table_name}, Zeile {id}</translation>
    </message>
    <message>
        <source>{table_name} row {row_id} ({detail})</source>
        <translation>{table_name}, Zeile {row_id} ({detail})</translation>
    </message>
    <message>
        <source>{table_name} row {row_id} has been deleted: audit entry {entry_id} records it.</source>
        <translation>{table_name}, Zeile {row_id} wurde gelöscht: Auditeintrag {entry_id} verzeichnet sie.</translation>
    </message>
    <message>
        <source>{table} row {id} was changed outside the program before audit entry {other_id}.</source>
        <translation>{table}, Zeile {id} wurde vor Auditeintrag {other_id} außerhalb des Programms geändert.</translation>
    </message>
    <message>
        <source>{target} exists already. Give the backup a new name.</source>
        <translation>{target} existiert bereits. Der Sicherung einen neuen Namen geben.</translation>
    </message>
    <message>
        <source>{target} exists already. Give the export a new name.</source>
        <translation>{target} existiert bereits. Dem Export einen neuen Namen geben.</translation>
    </message>
    <message>
        <source>{target} exists, and is not a draft from this workspace. Give the report a new name, or add --force.</source>
        <translation>{target} existiert und ist kein Entwurf aus diesem Arbeitsbereich. Dem Bericht einen neuen Namen geben oder --force anfügen.</translation>
    </message>
    <message>
        <source>{unit} {verdict}</source>
        <translation>{unit} {verdict}</translation>
    </message>
    <message>
        <source>{unit}, {summary}</source>
        <translation>{unit}, {summary}</translation>
    </message>
    <message>
        <source>{value} (corrected from {text} by {person})</source>
        <translation>{value} (korrigiert aus {text} von {person})</translation>
    </message>
    <message>
        <source>{value} (doubtful)</source>
        <translation>{value} (unsicher)</translation>
    </message>
    <message>
        <source>{x:.0f} mm from the left, {y:.0f} mm from the top.</source>
        <translation>{x:.0f} mm von links, {y:.0f} mm von oben.</translation>
    </message>
    <message>
        <source>{} (draft)</source>
        <translation>{} (Entwurf)</translation>
    </message>
    <message>
        <source>{} (later)</source>
        <translation>{} (später)</translation>
    </message>
    <message>
        <source>{} (layer)</source>
        <translation>{} (Ebene)</translation>
    </message>
    <message>
        <source>{} (overwritten)</source>
        <translation>{} (überschrieben)</translation>
    </message>
    <message>
        <source>{} (retired)</source>
        <translation>{} (stillgelegt)</translation>
    </message>
    <message>
        <source>{} (row {}, column {})</source>
        <translation>{} (Reihe {}, Spalte {})</translation>
    </message>
    <message>
        <source>{} (spot ink)</source>
        <translation>{} (Sonderfarbe)</translation>
    </message>
    <message>
        <source>{} ({} by {})</source>
        <translation>{} ({} von {})</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{} ({})</translation>
    </message>
    <message>
        <source>{} If you settle it, the units stay, and the report gives your reason.</source>
        <translation>{} Wenn Sie ihn klären, bleiben die Exemplare, und der Bericht nennt Ihre Begründung.</translation>
    </message>
    <message>
        <source>{} Still open: {}</source>
        <translation>{} Noch offen: {}</translation>
    </message>
    <message>
        <source>{} acknowledged each of these before signing.</source>
        <translation>{} hat vor dem Signieren jeden davon quittiert.</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} und {:,} weitere</translation>
    </message>
    <message>
        <source>{} cannot be opened without its database password.</source>
        <translation>{} lässt sich ohne das Datenbankpasswort nicht öffnen.</translation>
    </message>
    <message>
        <source>{} defect</source>
        <translation>Klasse: {}</translation>
    </message>
    <message>
        <source>{} defects</source>
        <translation>Klasse: {}</translation>
    </message>
    <message>
        <source>{} exists already. Give the export a new name.</source>
        <translation>{} existiert bereits. Dem Export einen neuen Namen geben.</translation>
    </message>
    <message>
        <source>{} exists, and is not this report. Move it away.</source>
        <translation>{} existiert und ist nicht dieser Bericht. Bitte verschieben.</translation>
    </message>
    <message>
        <source>{} from</source>
        <translation>{} ab</translation>
    </message>
    <message>
        <source>{} has a member with the unsafe path &apos;{}&apos;. Nothing was imported.</source>
        <translation>{} enthält einen Eintrag mit dem unsicheren Pfad „{}“. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>{} has unfinished work</source>
        <translation>{} hat unerledigte Arbeit</translation>
    </message>
    <message>
        <source>{} in zone {}: {}</source>
        <translation>{} in Zone {}: {}</translation>
    </message>
    <message>
        <source>{} is at recipe version {}, for batches opened from now on.</source>
        <translation>{} ist bei Rezeptversion {}, für ab jetzt angelegte Chargen.</translation>
    </message>
    <message>
        <source>{} is damaged or has been edited: {} is not as exported. Export it again.</source>
        <translation>{} ist beschädigt oder wurde bearbeitet: {} ist nicht wie exportiert. Erneut exportieren.</translation>
    </message>
    <message>
        <source>{} is damaged, or is no ZIP file. Copy or export it again.</source>
        <translation>{} ist beschädigt oder keine ZIP-Datei. Erneut kopieren oder exportieren.</translation>
    </message>
    <message>
        <source>{} is no exported recipe: it lacks {}.</source>
        <translation>{} ist kein exportiertes Rezept: {} fehlt.</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text. Save it as &apos;CSV UTF-8&apos;.</source>
        <translation>{} ist kein UTF-8-Text. Als „CSV UTF-8“ speichern.</translation>
    </message>
    <message>
        <source>{} is not empty. Choose an empty folder.</source>
        <translation>{} ist nicht leer. Einen leeren Ordner wählen.</translation>
    </message>
    <message>
        <source>{} is open for {}. Press {} to capture.</source>
        <translation>{} ist für {} geöffnet. Zum Aufnehmen {} drücken.</translation>
    </message>
    <message>
        <source>{} is signed in, and their job goes on.</source>
        <translation>{} ist angemeldet, der Vorgang läuft weiter.</translation>
    </message>
    <message>
        <source>{} is signed in, and their work is kept.</source>
        <translation>{} ist angemeldet, die Arbeit bleibt erhalten.</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} min</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} von {}</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} s</translation>
    </message>
    <message>
        <source>{} so far</source>
        <translation>Bisher: {}</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{} bis {}</translation>
    </message>
    <message>
        <source>{} unpacks to over 2 GiB, which no recipe does.</source>
        <translation>{} ergibt entpackt über 2 GiB, was bei keinem Rezept vorkommt.</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{} {}</translation>
    </message>
    <message>
        <source>{} {} (Ac {})</source>
        <translation>{} {} (Ac {})</translation>
    </message>
    <message>
        <source>{} · QC Desktop</source>
        <translation>{} · QC Desktop</translation>
    </message>
    <message>
        <source>{}, page {}</source>
        <translation>{}, Seite {}</translation>
    </message>
    <message>
        <source>{}, recipe version {}</source>
        <translation>{}, Rezeptversion {}</translation>
    </message>
    <message>
        <source>{}, revision {}</source>
        <translation>{}, Revision {}</translation>
    </message>
    <message>
        <source>{}, sheet {}</source>
        <translation>{}, Bogen {}</translation>
    </message>
    <message>
        <source>{}, to review</source>
        <translation>{}, zu bewerten</translation>
    </message>
    <message>
        <source>{}, unit {}</source>
        <translation>{}, Exemplar {}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>{}: differences from the artwork</source>
        <translation>{}: Abweichungen von der Druckvorlage</translation>
    </message>
    <message>
        <source>{}: n {:,}, Ac {} / Re {}, {} inspection</source>
        <translation>{}: n {:,}, Ac {} / Re {}, Prüfung {}</translation>
    </message>
    <message>
        <source>{}: rejects</source>
        <translation>{}: Rückweisung</translation>
    </message>
    <message>
        <source>{}: {:,}</source>
        <translation>{}: {:,}</translation>
    </message>
    <message>
        <source>{}: {:,} of {:,}</source>
        <translation>{}: {:,} von {:,}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>{}: {} to acknowledge</source>
        <translation>{}: {} zu quittieren</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{}: {}.</translation>
    </message>
</context>
</TS>
