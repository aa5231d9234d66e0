<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source> (conflict {} of {})</source>
        <translation> (conflitto {} di {})</translation>
    </message>
    <message>
        <source> (max {limit})</source>
        <translation> (max {limit})</translation>
    </message>
    <message>
        <source> (min {limit})</source>
        <translation> (min {limit})</translation>
    </message>
    <message>
        <source> ({lower} to {upper})</source>
        <translation> (da {lower} a {upper})</translation>
    </message>
    <message>
        <source> ({} more like this)</source>
        <translation> (altri {} simili)</translation>
    </message>
    <message>
        <source> as {severity} {kind}</source>
        <translation> come {kind} ({severity})</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>% of max</source>
        <comment>value</comment>
        <translation>% del massimo</translation>
    </message>
    <message>
        <source>% of required</source>
        <comment>value</comment>
        <translation>% del richiesto</translation>
    </message>
    <message>
        <source>&apos;{address}&apos; is not a scanner&apos;s address. Write escl:HOST or escl:HOST:PORT.</source>
        <translation>«{address}» non è l&apos;indirizzo di uno scanner. Scrivere escl:HOST o escl:HOST:PORT.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a clear size. Write a plain number such as 1.5.</source>
        <translation>«{cell}» non è una misura univoca. Scrivere un numero semplice, come 1.5.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a kind. Use one of: {kinds}.</source>
        <translation>«{cell}» non è un tipo di difetto. Valori ammessi: {kinds}.</translation>
    </message>
    <message>
        <source>&apos;{cell}&apos; is not a zone. Use A, B or C.</source>
        <translation>«{cell}» non è una zona. Usare A, B o C.</translation>
    </message>
    <message>
        <source>&apos;{device}&apos; has no camera number, as in camera:0.</source>
        <translation>«{device}» non contiene il numero della telecamera, come in camera:0.</translation>
    </message>
    <message>
        <source>&apos;{device}&apos; is not a device name. Write {scanner_backend}:NAME, escl:ADDRESS, camera:NUMBER or basler:SERIAL.</source>
        <translation>«{device}» non è il nome di un dispositivo. Scrivere {scanner_backend}:NOME, escl:INDIRIZZO, camera:NUMERO o basler:SERIALE.</translation>
    </message>
    <message>
        <source>&apos;{entry}&apos; is not an option. Write NAME=VALUE.</source>
        <translation>«{entry}» non è un&apos;opzione. Scrivere NOME=VALORE.</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not FIELD=VALUE, FIELD=FIRST..LAST or FIELD=@FILE.csv.</source>
        <translation>«{text}» non è CAMPO=VALORE, CAMPO=PRIMO..ULTIMO o CAMPO=@FILE.csv.</translation>
    </message>
    <message>
        <source>, or choose one of: {names}</source>
        <translation>, oppure sceglierne uno tra: {names}</translation>
    </message>
    <message>
        <source>1. Teach</source>
        <translation>1. Addestrare</translation>
    </message>
    <message>
        <source>10 lots accepted in a row, approved by a supervisor</source>
        <translation>10 lotti consecutivi accettati, con approvazione di un supervisore</translation>
    </message>
    <message>
        <source>2 of 5 or fewer consecutive lots were rejected</source>
        <translation>2 lotti rifiutati su 5 o meno consecutivi</translation>
    </message>
    <message>
        <source>2. Inspect</source>
        <translation>2. Ispezionare</translation>
    </message>
    <message>
        <source>20 sheets or more, since register and ink vary between them.</source>
        <translation>Almeno 20 fogli, perché registro e inchiostro variano tra un foglio e l&apos;altro.</translation>
    </message>
    <message>
        <source>3. Sign</source>
        <translation>3. Firmare</translation>
    </message>
    <message>
        <source>4. Look back</source>
        <translation>4. Rintracciare</translation>
    </message>
    <message>
        <source>5 lots in a row passed tightened inspection</source>
        <translation>5 lotti consecutivi hanno superato il collaudo rinforzato</translation>
    </message>
    <message>
        <source>5 lots were rejected under tightened inspection</source>
        <translation>5 lotti sono stati rifiutati in collaudo rinforzato</translation>
    </message>
    <message>
        <source>9 times in 10, with simulated noise</source>
        <translation>9 volte su 10, con rumore simulato</translation>
    </message>
    <message>
        <source>A band of the scan is compressed or stretched by {strain:.0%}, as when the feed slips. Clean the rollers, or lay the unit flat, and scan it again.</source>
        <translation>Una fascia della scansione è compressa o allungata del {strain:.0%}, come quando l&apos;alimentatore slitta. Pulire i rulli o stendere l&apos;esemplare e ripetere la scansione.</translation>
    </message>
    <message>
        <source>A batch appears here once an inspector submits it. To reopen, correct or abandon another, choose All.</source>
        <translation>Una partita compare qui quando un ispettore la presenta. Per riaprirne, correggerne o abbandonarne un&apos;altra, scegliere «Tutti».</translation>
    </message>
    <message>
        <source>A batch belongs to the day on which it was opened.</source>
        <translation>Una partita appartiene al giorno in cui è stata aperta.</translation>
    </message>
    <message>
        <source>A batch keeps the version that it opened with.</source>
        <translation>Una partita mantiene la versione con cui è stata aperta.</translation>
    </message>
    <message>
        <source>A bite</source>
        <translation>Una lacuna</translation>
    </message>
    <message>
        <source>A bite is a place where ink is missing. Here a tolerated defect counts too.</source>
        <translation>Una lacuna è un punto in cui manca inchiostro. Qui conta anche un difetto tollerato.</translation>
    </message>
    <message>
        <source>A bite is a place where ink is missing. Zone A is the most important print, B other print and C the margin. A tolerated defect is below the works&apos; limit, and is not counted.</source>
        <translation>Una lacuna è un punto in cui manca inchiostro. La zona A è la stampa più importante, B il resto della stampa e C il margine. Un difetto tollerato è sotto il limite dello stabilimento e non viene conteggiato.</translation>
    </message>
    <message>
        <source>A concession, and only a concession, must name its approver.</source>
        <translation>Chi approva va indicato per una deroga, e solo per essa.</translation>
    </message>
    <message>
        <source>A count between Ac and Re passes too.</source>
        <translation>Passa anche un conteggio tra Ac e Re.</translation>
    </message>
    <message>
        <source>A custom plan is never reduced.</source>
        <translation>Un piano personalizzato non viene mai ridotto.</translation>
    </message>
    <message>
        <source>A custom plan is the works&apos; own, and is not taken from the standard.</source>
        <translation>Un piano personalizzato è dello stabilimento, non è tratto dalla norma.</translation>
    </message>
    <message>
        <source>A custom plan needs 0 &lt;= Ac &lt; Re &lt;= n, as in 200/3/4.</source>
        <translation>Un piano personalizzato richiede 0 &lt;= Ac &lt; Re &lt;= n, come in 200/3/4.</translation>
    </message>
    <message>
        <source>A customer&apos;s report language</source>
        <translation>Lingua dei rapporti di un cliente</translation>
    </message>
    <message>
        <source>A design that exists here gets the recipe as a draft.</source>
        <translation>Un soggetto già presente riceve la ricetta come bozza.</translation>
    </message>
    <message>
        <source>A difference from the artwork was rejected, so this recipe can never be used. Correct the print, and teach from new samples.</source>
        <translation>Una differenza dall&apos;esecutivo è stata rifiutata, quindi questa ricetta non potrà mai essere usata. Correggere la stampa e addestrare con nuovi campioni.</translation>
    </message>
    <message>
        <source>A file that is imported twice is recognised, but one physical unit that is scanned twice may go unnoticed.</source>
        <translation>Un file importato due volte viene riconosciuto, ma uno stesso esemplare scansionato due volte può sfuggire.</translation>
    </message>
    <message>
        <source>A finding is a suspected defect, which a person confirms or dismisses. An uninspectable unit keeps its place in the sample until it is rescanned or judged by eye. A voided scan is a repeat, or shows no unit of this lot.</source>
        <translation>Un rilievo è un difetto sospetto, che una persona conferma o archivia. Un esemplare non ispezionabile mantiene il suo posto nel campione finché non è riscansionato o giudicato a vista. Una scansione invalidata è una ripetizione, o non mostra un esemplare di questo lotto.</translation>
    </message>
    <message>
        <source>A finding is proposed in the gravest class whose area or length it reaches, and otherwise as tolerated. It is reviewed either way. A row for one kind overrides its zone&apos;s row for any kind. The defaults are examples, and no central bank&apos;s limits.</source>
        <translation>Un rilievo è proposto nella classe più grave di cui raggiunge l&apos;area o la lunghezza, altrimenti come tollerato. Viene comunque valutato. La riga di un singolo tipo prevale sulla riga generale della sua zona. I valori predefiniti sono esempi, non i limiti di una banca centrale.</translation>
    </message>
    <message>
        <source>A first article is compared with artwork alone, but recipe version {version} has learned from samples. Open a new first article.</source>
        <translation>Un primo articolo si confronta con il solo esecutivo, ma la versione {version} della ricetta ha appreso da campioni. Aprire un nuovo primo articolo.</translation>
    </message>
    <message>
        <source>A first article is not sorted. Reject it.</source>
        <translation>Un primo articolo non si sottopone a cernita. Rifiutarlo.</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Una cartella…</translation>
    </message>
    <message>
        <source>A fresh sample is pulled under the tightened plan. This batch stays on record.</source>
        <translation>Si preleva un nuovo campione secondo il piano rinforzato. Questa partita resta agli atti.</translation>
    </message>
    <message>
        <source>A heavy border marks a position where a defect recurs.</source>
        <translation>Un bordo spesso indica una posizione in cui un difetto si ripete.</translation>
    </message>
    <message>
        <source>A job is running here</source>
        <translation>Qui è in corso un&apos;operazione</translation>
    </message>
    <message>
        <source>A job is running, which signing in would stop. Let it finish.</source>
        <translation>È in corso un&apos;operazione che l&apos;accesso interromperebbe. Attenderne la fine.</translation>
    </message>
    <message>
        <source>A large mark, or print out of tolerance</source>
        <translation>Un segno grande, o stampa fuori tolleranza</translation>
    </message>
    <message>
        <source>A later scan took the place of an uninspectable one</source>
        <translation>Una scansione successiva ne ha sostituita una non ispezionabile</translation>
    </message>
    <message>
        <source>A line along {direction} {index} of the scan crosses the backing too, so it comes from the scanner. Clean the glass and the sensor, and scan it again.</source>
        <translation>Una linea lungo la {direction} {index} della scansione attraversa anche lo sfondo, quindi dipende dallo scanner. Pulire vetro e sensore e ripetere la scansione.</translation>
    </message>
    <message>
        <source>A lot has from {} to {:,} units.</source>
        <translation>Un lotto ha da {} a {:,} esemplari.</translation>
    </message>
    <message>
        <source>A lot size must be from 2 to {max_lot_size:,} units, not {lot_size}.</source>
        <translation>La numerosità del lotto deve essere da 2 a {max_lot_size:,} esemplari, non {lot_size}.</translation>
    </message>
    <message>
        <source>A mirror image has set off, at {value:.1f}% of the contrast (limit {upper_limit:.1f}%).</source>
        <translation>È presente una controstampa speculare al {value:.1f}% del contrasto (limite {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>A neural network that finds marks by comparison with the expected print.</source>
        <translation>Una rete neurale che trova i segni per confronto con la stampa attesa.</translation>
    </message>
    <message>
        <source>A neural network that redraws hidden parts, and finds where the unit differs.</source>
        <translation>Una rete neurale che ridisegna parti nascoste e trova dove l&apos;esemplare differisce.</translation>
    </message>
    <message>
        <source>A number counts the findings near one place. A line leads to that place.</source>
        <translation>Un numero conta i rilievi vicini a un punto. Una linea conduce a quel punto.</translation>
    </message>
    <message>
        <source>A number is too large, or a text has a character that cannot be stored. Check it.</source>
        <translation>Un numero è troppo grande, oppure un testo contiene un carattere non memorizzabile. Verificare.</translation>
    </message>
    <message>
        <source>A password needs at least {min_password_length} characters.</source>
        <translation>La password deve avere almeno {min_password_length} caratteri.</translation>
    </message>
    <message numerus="yes">
        <source>A person viewed {viewed:,} of the {n:,} fit scan closest to the threshold.</source>
        <comment>A person viewed {viewed:,} of the {n:,} fit scans closest to the threshold.</comment>
        <translation>
            <numerusform>Una persona ha esaminato {viewed:,} su {n:,} scansione conforme più vicina alla soglia.</numerusform>
            <numerusform>Una persona ha esaminato {viewed:,} delle {n:,} scansioni conformi più vicine alla soglia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A person viewed {viewed:,} of the {n:,} unit that the software found fit.</source>
        <comment>A person viewed {viewed:,} of the {n:,} units that the software found fit.</comment>
        <translation>
            <numerusform>Una persona ha esaminato {viewed:,} su {n:,} esemplare giudicato conforme dal software.</numerusform>
            <numerusform>Una persona ha esaminato {viewed:,} dei {n:,} esemplari giudicati conformi dal software.</numerusform>
        </translation>
    </message>
    <message>
        <source>A rejected lot cannot be released. It ships only as a concession.</source>
        <translation>Un lotto rifiutato non può essere rilasciato. Si spedisce solo in deroga.</translation>
    </message>
    <message>
        <source>A rejection, or a count between Ac and Re, returns it to normal.</source>
        <translation>Un rifiuto, o un conteggio tra Ac e Re, riporta al collaudo ordinario.</translation>
    </message>
    <message>
        <source>A replay inspects stored scans again, and changes no record.</source>
        <translation>Una simulazione reispeziona le scansioni memorizzate senza modificare alcuna registrazione.</translation>
    </message>
    <message>
        <source>A resubmission needs a batch name of its own.</source>
        <translation>Una ripresentazione richiede un proprio nome di partita.</translation>
    </message>
    <message>
        <source>A retired design opens no new batch. Its records and open batches stay.</source>
        <translation>Un soggetto ritirato non apre nuove partite. Le sue registrazioni e le partite aperte restano.</translation>
    </message>
    <message>
        <source>A running job stops. Units inspected so far are kept.</source>
        <translation>L&apos;operazione in corso si interrompe. Gli esemplari già ispezionati vengono conservati.</translation>
    </message>
    <message>
        <source>A scan cannot repeat itself. Name the unit whose scan stays in the sample.</source>
        <translation>Una scansione non può ripetere sé stessa. Indicare l&apos;esemplare la cui scansione resta nel campione.</translation>
    </message>
    <message>
        <source>A scan holds from 1 to {max_units_per_scan} units.</source>
        <translation>Una scansione contiene da 1 a {max_units_per_scan} esemplari.</translation>
    </message>
    <message>
        <source>A scan is still arriving. Submit once its result is in.</source>
        <translation>Una scansione è ancora in arrivo. Presentare la partita dopo il suo risultato.</translation>
    </message>
    <message>
        <source>A scan is still arriving. Wait for its result.</source>
        <translation>Una scansione è ancora in arrivo. Attenderne il risultato.</translation>
    </message>
    <message>
        <source>A screening has no result to submit or sign. Open a batch with a lot size.</source>
        <translation>Uno screening non ha un esito da presentare o firmare. Aprire una partita con la numerosità del lotto.</translation>
    </message>
    <message>
        <source>A screening has no result, and nothing to submit.</source>
        <translation>Uno screening non ha un esito e non va presentato.</translation>
    </message>
    <message>
        <source>A screening is never signed, and releases nothing.</source>
        <translation>Uno screening non viene mai firmato e non rilascia nulla.</translation>
    </message>
    <message>
        <source>A shadow, glare or streak of the scanner</source>
        <translation>Ombra, riflesso o riga dello scanner</translation>
    </message>
    <message>
        <source>A side is missing</source>
        <translation>Manca un lato</translation>
    </message>
    <message>
        <source>A small mark</source>
        <translation>Un segno piccolo</translation>
    </message>
    <message>
        <source>A station check tests the scanner or camera against a reference sheet.</source>
        <translation>La verifica della postazione prova lo scanner o la telecamera con un foglio di riferimento.</translation>
    </message>
    <message numerus="yes">
        <source>A supervisor accepted {n:,} difference from it.</source>
        <comment>A supervisor accepted {n:,} differences from it.</comment>
        <translation>
            <numerusform>Un supervisore ha accettato {n:,} differenza da esso.</numerusform>
            <numerusform>Un supervisore ha accettato {n:,} differenze da esso.</numerusform>
        </translation>
    </message>
    <message>
        <source>A supervisor can reopen it as a new revision.</source>
        <translation>Un supervisore può riaprirla come nuova revisione.</translation>
    </message>
    <message>
        <source>A supervisor can reopen it.</source>
        <translation>Un supervisore può riaprirla.</translation>
    </message>
    <message>
        <source>A supervisor can set a new password for you in Settings. The first supervisor can also do it here, with the recovery code that was shown when their account was made.</source>
        <translation>Un supervisore può impostare una nuova password in Impostazioni. Il primo supervisore può farlo anche qui, con il codice di ripristino mostrato alla creazione del suo account.</translation>
    </message>
    <message>
        <source>A supervisor shows it good samples, once.</source>
        <translation>Un supervisore mostra una volta i campioni buoni.</translation>
    </message>
    <message>
        <source>A supervisor signs the batch&apos;s report.</source>
        <translation>Un supervisore firma il rapporto della partita.</translation>
    </message>
    <message>
        <source>A supervisor teaches each design. Once one is taught, you can inspect.</source>
        <translation>Un supervisore addestra ogni soggetto. Appena ce n&apos;è uno, si può ispezionare.</translation>
    </message>
    <message>
        <source>A unit is one printed piece. It counts once, in the class of its worst defect. Each class is judged on the first n units of the sample; a critical defect on any inspected unit rejects the lot.</source>
        <translation>Un esemplare è un pezzo stampato. Conta una volta, nella classe del suo difetto più grave. Ogni classe è giudicata sui primi n esemplari del campione; un difetto critico su qualsiasi esemplare ispezionato fa rifiutare il lotto.</translation>
    </message>
    <message>
        <source>A unit of this lot stays in the sample, however bad: rescan it or judge it.</source>
        <translation>Un esemplare di questo lotto resta nel campione, per quanto difettoso: ripetere la scansione o giudicarlo.</translation>
    </message>
    <message>
        <source>A value has no heading. Put values that contain the delimiter in quotes.</source>
        <translation>Un valore non ha intestazione. Mettere tra virgolette i valori che contengono il separatore.</translation>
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
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>Abandon batch {}</source>
        <translation>Abbandona la partita {}</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Abbandona…</translation>
    </message>
    <message>
        <source>About {} for this step</source>
        <translation>Circa {} per questa fase</translation>
    </message>
    <message>
        <source>About {} left</source>
        <translation>Ancora circa {}</translation>
    </message>
    <message>
        <source>Ac, the acceptance number, is how many defective units a class may have. Re, the rejection number, is the count from which the lot is rejected. AQL, the acceptance quality limit, is the share of defective units at which a lot usually still passes.</source>
        <translation>Ac, il numero di accettazione, indica quanti esemplari difettosi può avere una classe. Da Re, il numero di rifiuto, il lotto è rifiutato. AQL, il limite di qualità accettabile, è la quota di difettosi con cui un lotto di solito passa ancora.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accetta</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Prendi atto</translation>
    </message>
    <message>
        <source>Acknowledge  A</source>
        <translation>Prendi atto  A</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Preso atto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Add a defect to unit {}</source>
        <translation>Aggiungi un difetto all&apos;esemplare {}</translation>
    </message>
    <message>
        <source>Add a defect without drawing it…</source>
        <translation>Aggiungi un difetto senza disegnarlo…</translation>
    </message>
    <message>
        <source>Add a row for one kind</source>
        <translation>Aggiungi riga per un tipo</translation>
    </message>
    <message>
        <source>Add account…</source>
        <translation>Nuovo account…</translation>
    </message>
    <message>
        <source>Add an account</source>
        <translation>Aggiungi un account</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Aggiungi file</translation>
    </message>
    <message>
        <source>Add scans</source>
        <translation>Aggiungi scansioni</translation>
    </message>
    <message>
        <source>After {} minutes</source>
        <translation>Dopo {} minuti</translation>
    </message>
    <message>
        <source>Agrees with</source>
        <translation>Coincide con</translation>
    </message>
    <message>
        <source>Aligning the samples</source>
        <translation>Allineamento dei campioni</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>All batches</source>
        <translation>Tutte le partite</translation>
    </message>
    <message>
        <source>All dates</source>
        <translation>Tutte le date</translation>
    </message>
    <message>
        <source>All detectors</source>
        <translation>Tutti i rilevatori</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Tutte le voci</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Tutti i fogli</translation>
    </message>
    <message>
        <source>All {:,} entries of the audit log, the tables and the stored files agree.</source>
        <translation>Tutte le {:,} voci del registro di audit, le tabelle e i file memorizzati concordano.</translation>
    </message>
    <message>
        <source>All {:,} units of the lot were inspected.</source>
        <translation>Sono stati ispezionati tutti i {:,} esemplari del lotto.</translation>
    </message>
    <message>
        <source>All {} units of the scan</source>
        <translation>Tutti i {} esemplari della scansione</translation>
    </message>
    <message>
        <source>Already in the batch: {:,}.</source>
        <translation>Già nella partita: {:,}.</translation>
    </message>
    <message>
        <source>Also defective in class {severity}: {units}. That class is judged on the first {size:,} units only, so this counts in class {counted_as}.</source>
        <translation>Difetti anche nella classe «{severity}»: {units}. Quella classe è giudicata solo sui primi {size:,} esemplari, quindi contano nella classe «{counted_as}».</translation>
    </message>
    <message>
        <source>Also defective in class {severity}: {units}. That class is judged on the first {size:,} units only, so this does not affect the result.</source>
        <translation>Difetti anche nella classe «{severity}»: {units}. Quella classe è giudicata solo sui primi {size:,} esemplari, quindi l&apos;esito non cambia.</translation>
    </message>
    <message>
        <source>Also learn from false alarms ({}) and bites ({})</source>
        <translation>Apprendi anche da falsi allarmi ({}) e lacune ({})</translation>
    </message>
    <message>
        <source>Also teaches, edits rules, signs and manages accounts.</source>
        <translation>Inoltre addestra, modifica le regole, firma e gestisce gli account.</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>Rettifica</translation>
    </message>
    <message>
        <source>An accepted lot needs no concession. Release it.</source>
        <translation>Un lotto accettato non richiede deroga. Rilasciarlo.</translation>
    </message>
    <message>
        <source>An area differs from the paper around it by {value:.1f}% (limit {upper_limit:.1f}%).</source>
        <translation>Un&apos;area differisce del {value:.1f}% dalla carta circostante (limite {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>An area must lie on the design&apos;s {width_mm:.1f} x {height_mm:.1f} mm.</source>
        <translation>Un&apos;area deve rientrare nei {width_mm:.1f} x {height_mm:.1f} mm del soggetto.</translation>
    </message>
    <message>
        <source>An auditor traces any past defect.</source>
        <translation>Un auditor rintraccia qualsiasi difetto passato.</translation>
    </message>
    <message>
        <source>An entry belongs to the day on which it was made.</source>
        <translation>Una voce appartiene al giorno in cui è stata creata.</translation>
    </message>
    <message>
        <source>An inspector decides each finding.</source>
        <translation>Un ispettore decide su ogni rilievo.</translation>
    </message>
    <message>
        <source>An inspector may not void part of a sheet. Ask a supervisor.</source>
        <translation>Un ispettore non può invalidare parte di un foglio. Rivolgersi a un supervisore.</translation>
    </message>
    <message>
        <source>An override is a person&apos;s decision that could hide a defect.</source>
        <translation>Un intervento è una decisione di una persona che potrebbe nascondere un difetto.</translation>
    </message>
    <message>
        <source>An {role} may not {action}. Ask a supervisor.</source>
        <translation>Il ruolo «{role}» non consente: {action}. Rivolgersi a un supervisore.</translation>
    </message>
    <message>
        <source>Annex: each unit of the sample</source>
        <translation>Allegato: tutti gli esemplari del campione</translation>
    </message>
    <message>
        <source>Another batch is being inspected again. Let it finish first.</source>
        <translation>Un&apos;altra partita è in corso di reispezione. Attenderne la fine.</translation>
    </message>
    <message>
        <source>Another defect</source>
        <translation>Un altro difetto</translation>
    </message>
    <message>
        <source>Another workspace…</source>
        <translation>Altra area di lavoro…</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Qualsiasi tipo</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approva</translation>
    </message>
    <message>
        <source>Approve reduced inspection</source>
        <translation>Approva il collaudo ridotto</translation>
    </message>
    <message>
        <source>Approve reduced inspection…</source>
        <translation>Approva il collaudo ridotto…</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approvato da</translation>
    </message>
    <message>
        <source>Approved by {}</source>
        <translation>Approvato da {}</translation>
    </message>
    <message>
        <source>Approved by {}.</source>
        <translation>Approvato da {}.</translation>
    </message>
    <message>
        <source>Approves this report and its disposition: {}.</source>
        <translation>Approva questo rapporto e la sua destinazione: {}.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Area</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Artwork</source>
        <translation>Esecutivo</translation>
    </message>
    <message>
        <source>Artwork of the {}</source>
        <translation>Esecutivo del {}</translation>
    </message>
    <message>
        <source>Artwork of the {}: {}</source>
        <translation>Esecutivo del {}: {}</translation>
    </message>
    <message>
        <source>Artwork, as it prints</source>
        <translation>Esecutivo, come viene stampato</translation>
    </message>
    <message>
        <source>Artwork, as it would print</source>
        <translation>Esecutivo, come verrebbe stampato</translation>
    </message>
    <message>
        <source>Artwork: {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>Esecutivo: {file}, pagina {page}, SHA-256 {sha256}.</translation>
    </message>
    <message>
        <source>Artwork…</source>
        <translation>Esecutivo…</translation>
    </message>
    <message>
        <source>As before, unless sorting has made it smaller</source>
        <translation>Come prima, se la cernita non l&apos;ha ridotto</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>Come esportato</translation>
    </message>
    <message>
        <source>As in recipe version {}</source>
        <translation>Come nella versione {} della ricetta</translation>
    </message>
    <message>
        <source>As reports show it</source>
        <translation>Come compare nei rapporti</translation>
    </message>
    <message>
        <source>As taught: {}</source>
        <translation>Come addestrato: {}</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Ask {holders} to set your password, then sign in again. </source>
        <translation>Chiedere a {holders} di impostare la password, poi accedere di nuovo. </translation>
    </message>
    <message>
        <source>At least {} characters, hard to guess</source>
        <translation>Almeno {} caratteri, difficile da indovinare</translation>
    </message>
    <message>
        <source>At this scale the unit measures {width_mm:.0f} x {height_mm:.0f} mm, but its long side must be {min_mm} to {max_mm} mm. Give the true resolution or width.</source>
        <translation>A questa scala l&apos;esemplare misura {width_mm:.0f} x {height_mm:.0f} mm, ma il lato lungo deve essere da {min_mm} a {max_mm} mm. Indicare la risoluzione o la larghezza reale.</translation>
    </message>
    <message>
        <source>At {:.0f} dpi</source>
        <translation>A {:.0f} dpi</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attenzione</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Audit chain head, entry {}: {}</source>
        <translation>Testa della catena di audit, voce {}: {}</translation>
    </message>
    <message>
        <source>Audit entries {entry_id} to {id} have been deleted.</source>
        <translation>Le voci di audit da {entry_id} a {id} sono state eliminate.</translation>
    </message>
    <message>
        <source>Audit entry {entry_id} changes {table} row {id} of a signed batch, which the program never does.</source>
        <translation>La voce di audit {entry_id} modifica in {table} la riga {id} di una partita firmata, cosa che il programma non fa mai.</translation>
    </message>
    <message>
        <source>Audit entry {entry_id} is dated {timestamp}, before the previous entry&apos;s {previous_timestamp}: a station&apos;s clock was wrong.</source>
        <translation>La voce di audit {entry_id} è datata {timestamp}, prima della precedente ({previous_timestamp}): l&apos;orologio di una postazione era errato.</translation>
    </message>
    <message>
        <source>Audit entry {id} cannot be read.</source>
        <translation>La voce di audit {id} non è leggibile.</translation>
    </message>
    <message>
        <source>Audit entry {id} has been edited or inserted: its hash does not match.</source>
        <translation>La voce di audit {id} è stata modificata o inserita: l&apos;hash non corrisponde.</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Registro di audit</translation>
    </message>
    <message>
        <source>Audit trail of this unit</source>
        <translation>Registro di audit di questo esemplare</translation>
    </message>
    <message>
        <source>Awaits review</source>
        <translation>Da valutare</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Esegui backup</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Esegui backup…</translation>
    </message>
    <message>
        <source>Backed up to {}, but stored files are left out ({:,}). {}</source>
        <translation>Backup salvato in {}, ma mancano dei file memorizzati ({:,}). {}</translation>
    </message>
    <message>
        <source>Backed up to {}.</source>
        <translation>Backup salvato in {}.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Backup in corso</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Backups (*.zip)</source>
        <translation>Backup (*.zip)</translation>
    </message>
    <message>
        <source>Barcode {field} {parameter}</source>
        <translation>Codice a barre {field}: {parameter}</translation>
    </message>
    <message>
        <source>Basler cameras need pypylon. Install qc-desktop[basler].</source>
        <translation>Le telecamere Basler richiedono pypylon. Installare qc-desktop[basler].</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Batch conformity report</source>
        <translation>Rapporto di conformità della partita</translation>
    </message>
    <message>
        <source>Batch {batch_name} already has the newest recipe. Teach or edit it first.</source>
        <translation>La partita {batch_name} ha già la ricetta più recente. Prima riaddestrarla o modificarla.</translation>
    </message>
    <message>
        <source>Batch {batch_name} has no unit {number}. Check the number.</source>
        <translation>La partita {batch_name} non ha l&apos;esemplare {number}. Verificare il numero.</translation>
    </message>
    <message>
        <source>Batch {batch_name} was not opened with {field}={value_text}. Choose another batch name, or have a supervisor reinspect it with these expected values.</source>
        <translation>La partita {batch_name} non è stata aperta con {field}={value_text}. Scegliere un altro nome, o farla reispezionare da un supervisore con questi valori attesi.</translation>
    </message>
    <message>
        <source>Batch {batch}, revision {revision}: {result}, {disposition}, signed by {signed_by}.</source>
        <translation>Partita {batch}, revisione {revision}: {result}, {disposition}, firmata da {signed_by}.</translation>
    </message>
    <message>
        <source>Batch {name} has a lot size, so it is no screening. Submit it, or have a supervisor abandon it.</source>
        <translation>La partita {name} ha una numerosità del lotto, quindi non è uno screening. Presentarla, o farla abbandonare da un supervisore.</translation>
    </message>
    <message>
        <source>Batch {name} has changed since you opened it. Look at it again.</source>
        <translation>La partita {name} è cambiata da quando è stata visualizzata. Riesaminarla.</translation>
    </message>
    <message>
        <source>Batch {name} has no finding {finding_id}. It may have been voided.</source>
        <translation>La partita {name} non ha il rilievo {finding_id}. Potrebbe essere stato invalidato.</translation>
    </message>
    <message>
        <source>Batch {name} has no open conflict {conflict_id}.</source>
        <translation>La partita {name} non ha un conflitto aperto {conflict_id}.</translation>
    </message>
    <message>
        <source>Batch {name} has no reading {reading_id}.</source>
        <translation>La partita {name} non ha la lettura {reading_id}.</translation>
    </message>
    <message>
        <source>Batch {name} has no revision {revision}. Its last is {other_revision}.</source>
        <translation>La partita {name} non ha la revisione {revision}. L&apos;ultima è la {other_revision}.</translation>
    </message>
    <message>
        <source>Batch {name} has no scan {scan_id} that can be voided.</source>
        <translation>La partita {name} non ha una scansione {scan_id} invalidabile.</translation>
    </message>
    <message>
        <source>Batch {name} has {field} {stored_value}, not {value}. Choose another batch name, or correct that batch.</source>
        <translation>La partita {name} ha per «{field}» il valore {stored_value}, non {value}. Scegliere un altro nome o correggere quella partita.</translation>
    </message>
    <message>
        <source>Batch {name} is inspected on one side only.</source>
        <translation>La partita {name} è ispezionata su un solo lato.</translation>
    </message>
    <message>
        <source>Batch {name} is of design {design}. Choose another batch name.</source>
        <translation>La partita {name} è del soggetto {design}. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>Batch {name} is open already.</source>
        <translation>La partita {name} è già aperta.</translation>
    </message>
    <message>
        <source>Batch {name} is {state}. {hint}</source>
        <translation>La partita {name} è {state}. {hint}</translation>
    </message>
    <message>
        <source>Batch {name} or its design has changed meanwhile. Run this again.</source>
        <translation>La partita {name} o il suo soggetto sono cambiati nel frattempo. Ripetere l&apos;operazione.</translation>
    </message>
    <message>
        <source>Batch {name} read as rejected on {time}. Later decisions changed that.</source>
        <translation>La partita {name} risultava rifiutata il {time}. Decisioni successive hanno cambiato l&apos;esito.</translation>
    </message>
    <message>
        <source>Batch {source_name} expects a value of the field {missing}, which the newest recipe lacks. Give the expected values anew, or restore the field.</source>
        <translation>La partita {source_name} attende un valore del campo {missing}, assente nella ricetta più recente. Indicare di nuovo i valori attesi o ripristinare il campo.</translation>
    </message>
    <message>
        <source>Batch {}</source>
        <translation>Partita {}</translation>
    </message>
    <message>
        <source>Batch {} has no scan to replay.</source>
        <translation>La partita {} non ha scansioni da simulare.</translation>
    </message>
    <message>
        <source>Batch {} is exported to {}.</source>
        <translation>La partita {} è stata esportata in {}.</translation>
    </message>
    <message>
        <source>Batch {} is in the file twice.</source>
        <translation>La partita {} compare due volte nel file.</translation>
    </message>
    <message>
        <source>Batch {} is of design {}, not {}.</source>
        <translation>La partita {} è del soggetto {}, non di {}.</translation>
    </message>
    <message>
        <source>Batch {} is signed.</source>
        <translation>La partita {} è firmata.</translation>
    </message>
    <message>
        <source>Batch {}: {}</source>
        <translation>Partita {}: {}</translation>
    </message>
    <message>
        <source>Batch, lot, design, press or customer</source>
        <translation>Partita, lotto, soggetto, macchina, cliente</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Batches appear here once an inspector has opened one.</source>
        <translation>Le partite compaiono qui quando un ispettore ne apre una.</translation>
    </message>
    <message>
        <source>Batches waiting for a signature: {}</source>
        <translation>Partite in attesa di firma: {}</translation>
    </message>
    <message>
        <source>Before it can be submitted: {}</source>
        <translation>Prima di presentarla: {}</translation>
    </message>
    <message>
        <source>Bite</source>
        <translation>Lacuna</translation>
    </message>
    <message>
        <source>Bite probability</source>
        <translation>Probabilità di lacuna</translation>
    </message>
    <message>
        <source>Bites by press, last month</source>
        <translation>Lacune per macchina, mese scorso</translation>
    </message>
    <message>
        <source>Blank areas not checked for missing content</source>
        <translation>Aree vuote non controllate per contenuti mancanti</translation>
    </message>
    <message>
        <source>Blink</source>
        <translation>Alterna</translation>
    </message>
    <message>
        <source>Borderline</source>
        <translation>Al limite</translation>
    </message>
    <message>
        <source>Both sides have a field &apos;{name}&apos;. Write front:{name} or back:{name}.</source>
        <translation>Entrambi i lati hanno un campo «{name}». Scrivere front:{name} o back:{name}.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Basso</translation>
    </message>
    <message>
        <source>Bottom margin</source>
        <translation>Margine inferiore</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>By default, for scans at {:.0f} dpi.</source>
        <translation>Per impostazione predefinita, per scansioni a {:.0f} dpi.</translation>
    </message>
    <message>
        <source>By the share of a large lot that is defective.</source>
        <translation>Secondo la quota difettosa di un lotto grande.</translation>
    </message>
    <message>
        <source>By the software&apos;s verdict: {fit:,} fit, {suspect:,} suspect, {uninspectable:,} uninspectable.</source>
        <translation>Secondo il software: conformi {fit:,}, sospetti {suspect:,}, non ispezionabili {uninspectable:,}.</translation>
    </message>
    <message>
        <source>By {}</source>
        <translation>Da {}</translation>
    </message>
    <message>
        <source>By {}: {}</source>
        <translation>Da {}: {}</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.txt)</source>
        <translation>File CSV (*.csv *.txt)</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Acquisisci</translation>
    </message>
    <message>
        <source>Capture when a unit lies still</source>
        <translation>Acquisisci quando un esemplare è fermo</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificato</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt *.cer)</source>
        <translation>Certificati (*.pem *.crt *.cer)</translation>
    </message>
    <message>
        <source>Certificates (*.pem)</source>
        <translation>Certificati (*.pem)</translation>
    </message>
    <message>
        <source>Certificates with keys (*.p12 *.pfx *.pem)</source>
        <translation>Certificati con chiave (*.p12 *.pfx *.pem)</translation>
    </message>
    <message>
        <source>Chance of acceptance under normal inspection</source>
        <translation>Probabilità di accettazione in collaudo ordinario</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>verb</comment>
        <translation>Cambia</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>Cambia password…</translation>
    </message>
    <message>
        <source>Change role…</source>
        <translation>Cambia ruolo…</translation>
    </message>
    <message>
        <source>Change the role of {}</source>
        <translation>Cambia il ruolo di {}</translation>
    </message>
    <message>
        <source>Change your password</source>
        <translation>Cambia la password</translation>
    </message>
    <message>
        <source>Changed severities</source>
        <translation>Gravità modificate</translation>
    </message>
    <message>
        <source>Changed the expected value of {} from {}, as in batch {}, to {}</source>
        <translation>Valore atteso di {} cambiato da {}, come nella partita {}, a {}</translation>
    </message>
    <message>
        <source>Changes to the record</source>
        <translation>Modifiche alla registrazione</translation>
    </message>
    <message>
        <source>Changes, newest first: {}</source>
        <translation>Modifiche, dalla più recente: {}</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Character {position} of the field {field} is displaced.</source>
        <translation>Il carattere {position} del campo {field} è spostato.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Grafico</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Check a report</source>
        <translation>Verifica un rapporto</translation>
    </message>
    <message>
        <source>Check a report…</source>
        <translation>Verifica rapporto…</translation>
    </message>
    <message>
        <source>Check a signature</source>
        <translation>Verifica una firma</translation>
    </message>
    <message>
        <source>Check a signature…</source>
        <translation>Verifica una firma…</translation>
    </message>
    <message>
        <source>Check digit</source>
        <translation>Cifra di controllo</translation>
    </message>
    <message>
        <source>Check for set-off and scumming.</source>
        <translation>Verificare controstampa e velatura.</translation>
    </message>
    <message>
        <source>Check for stains, and check the lighting.</source>
        <translation>Verificare la presenza di macchie e l&apos;illuminazione.</translation>
    </message>
    <message>
        <source>Check its ink feed and pressure.</source>
        <translation>Verificarne inchiostrazione e pressione.</translation>
    </message>
    <message>
        <source>Check that ink.</source>
        <translation>Verificare quell&apos;inchiostro.</translation>
    </message>
    <message>
        <source>Check the blanket and the dampening.</source>
        <translation>Verificare il caucciù e la bagnatura.</translation>
    </message>
    <message>
        <source>Check the cutter.</source>
        <translation>Verificare la taglierina.</translation>
    </message>
    <message>
        <source>Check the grippers, the blanket and the drying.</source>
        <translation>Verificare le pinze, il caucciù e l&apos;essiccazione.</translation>
    </message>
    <message>
        <source>Check the inks and the paper.</source>
        <translation>Verificare inchiostri e carta.</translation>
    </message>
    <message>
        <source>Check the plates for wear and filling in.</source>
        <translation>Verificare usura e impastamento delle lastre.</translation>
    </message>
    <message>
        <source>Check the print of the code.</source>
        <translation>Verificare la stampa del codice.</translation>
    </message>
    <message>
        <source>Check the unit&apos;s size, and the zones that were carried over.</source>
        <translation>Verificare le dimensioni dell&apos;esemplare e le zone riportate.</translation>
    </message>
    <message>
        <source>Check the unit&apos;s size: every limit in mm rests on it.</source>
        <translation>Verificare le dimensioni dell&apos;esemplare: ogni limite in mm dipende da esse.</translation>
    </message>
    <message>
        <source>Checked on the unit itself: nothing there</source>
        <translation>Verificato sull&apos;esemplare: non c&apos;è nulla</translation>
    </message>
    <message>
        <source>Checking the audit log</source>
        <translation>Verifica del registro di audit</translation>
    </message>
    <message>
        <source>Checking the files</source>
        <translation>Verifica dei file</translation>
    </message>
    <message>
        <source>Checking the reports</source>
        <translation>Verifica dei rapporti</translation>
    </message>
    <message>
        <source>Checking the samples</source>
        <translation>Verifica dei campioni</translation>
    </message>
    <message>
        <source>Checking the tables</source>
        <translation>Verifica delle tabelle</translation>
    </message>
    <message>
        <source>Checks not performed, because the recipe was taught without them: {checks}.</source>
        <translation>Controlli non eseguiti, perché la ricetta è stata addestrata senza di essi: {checks}.</translation>
    </message>
    <message>
        <source>Choose New batch, or drop scans here.</source>
        <translation>Scegliere «Nuova partita» o trascinare qui le scansioni.</translation>
    </message>
    <message>
        <source>Choose a device.</source>
        <translation>Scegliere un dispositivo.</translation>
    </message>
    <message>
        <source>Choose a folder outside the workspace.</source>
        <translation>Scegliere una cartella fuori dall&apos;area di lavoro.</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Scegli una cartella…</translation>
    </message>
    <message>
        <source>Choose a scanner or camera…</source>
        <translation>Scegli scanner o telecamera…</translation>
    </message>
    <message>
        <source>Choose an empty folder for the new workspace</source>
        <translation>Scegli una cartella vuota per la nuova area di lavoro</translation>
    </message>
    <message>
        <source>Choose an entry to see all it wrote.</source>
        <translation>Scegliere una voce per vedere tutto ciò che ha scritto.</translation>
    </message>
    <message>
        <source>Choose another filter or another sheet on the left.</source>
        <translation>Scegliere a sinistra un altro filtro o un altro foglio.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Scegli i file…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Scegli cartella…</translation>
    </message>
    <message>
        <source>Choose others.</source>
        <translation>Sceglierne altri.</translation>
    </message>
    <message>
        <source>Choose the batch to export first.</source>
        <translation>Scegliere prima la partita da esportare.</translation>
    </message>
    <message>
        <source>Choose the dates</source>
        <translation>Scegli le date</translation>
    </message>
    <message>
        <source>Choose the example bites</source>
        <translation>Scegli le lacune di esempio</translation>
    </message>
    <message>
        <source>Choose the good samples</source>
        <translation>Scegli i campioni buoni</translation>
    </message>
    <message>
        <source>Choose the good samples, the artwork or both.</source>
        <translation>Scegliere i campioni buoni, l&apos;esecutivo o entrambi.</translation>
    </message>
    <message>
        <source>Choose the logo</source>
        <translation>Scegli il logo</translation>
    </message>
    <message>
        <source>Choose the report and the works&apos; certificate.</source>
        <translation>Scegliere il rapporto e il certificato dello stabilimento.</translation>
    </message>
    <message>
        <source>Choose what is to happen to the lot.</source>
        <translation>Scegliere la destinazione del lotto.</translation>
    </message>
    <message>
        <source>Choose what the unit shows.</source>
        <translation>Scegliere che cosa mostra l&apos;esemplare.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Class of defect</source>
        <translation>Classe di difetto</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Svuota</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Azzera filtri</translation>
    </message>
    <message>
        <source>Clear: high attention</source>
        <translation>Nitido: attenzione alta</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Click a batch to open it.</source>
        <translation>Fare clic su una partita per aprirla.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Close screening</source>
        <translation>Chiudi lo screening</translation>
    </message>
    <message>
        <source>Close screening {}</source>
        <translation>Chiudi lo screening {}</translation>
    </message>
    <message>
        <source>Close screening…</source>
        <translation>Chiudi screening…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Colour zones and detail are not checked. Areas that the artwork leaves blank are not checked for missing content, such as a code, unless a caption or placeholder marks it or another unit of the batch has it.</source>
        <translation>Le zone di colore e il dettaglio non sono controllati. Nelle aree vuote dell&apos;esecutivo non si controlla se manca un contenuto, come un codice, a meno che lo indichi una dicitura o un segnaposto, o che lo abbia un altro esemplare della partita.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Compare the first units or sheet of a job with the approved artwork.</source>
        <translation>Confrontare i primi esemplari o il primo foglio di un lavoro con l&apos;esecutivo approvato.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Comparing the print with the artwork</source>
        <translation>Confronto della stampa con l&apos;esecutivo</translation>
    </message>
    <message>
        <source>Comparing the samples</source>
        <translation>Confronto dei campioni</translation>
    </message>
    <message>
        <source>Compute device</source>
        <translation>Dispositivo di calcolo</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Conferma</translation>
    </message>
    <message>
        <source>Confirm  ↵</source>
        <translation>Conferma  ↵</translation>
    </message>
    <message>
        <source>Confirm as</source>
        <translation>Conferma come</translation>
    </message>
    <message>
        <source>Confirm as proposed</source>
        <translation>Conferma come proposto</translation>
    </message>
    <message>
        <source>Confirm as {}</source>
        <translation>Conferma come {}</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confermato</translation>
    </message>
    <message>
        <source>Confirmed defects</source>
        <translation>Difetti confermati</translation>
    </message>
    <message>
        <source>Confirmed defects ({:,})</source>
        <translation>Difetti confermati ({:,})</translation>
    </message>
    <message>
        <source>Confirmed defects graded lower: {:,}.</source>
        <translation>Difetti confermati declassati: {:,}.</translation>
    </message>
    <message>
        <source>Confirmed defects that version {version} loses or downgrades: {loss_count}. Look at each, then accept that number or change the draft.</source>
        <translation>Difetti confermati che la versione {version} perde o declassa: {loss_count}. Esaminarli tutti, poi accettare quel numero o modificare la bozza.</translation>
    </message>
    <message>
        <source>Confirmed defects: {:,}</source>
        <translation>Difetti confermati: {:,}</translation>
    </message>
    <message>
        <source>Confirmed earlier by {}</source>
        <translation>Già confermato da {}</translation>
    </message>
    <message>
        <source>Confirmed findings</source>
        <translation>Rilievi confermati</translation>
    </message>
    <message>
        <source>Confirmed, but tolerated ({:,})</source>
        <translation>Confermati, ma tollerati ({:,})</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflitto</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflitti</translation>
    </message>
    <message>
        <source>Conflicts to settle: {units}.</source>
        <translation>Conflitti da risolvere: {units}.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenuto</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Contorni</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>Carta di controllo</translation>
    </message>
    <message>
        <source>Control charts belong to one design. Name a design or a batch.</source>
        <translation>Le carte di controllo riguardano un solo soggetto. Indicare un soggetto o una partita.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Copy {}</source>
        <translation>Copia {}</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copia…</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Correct a misread sample to teach its characters.</source>
        <translation>Correggere un campione letto male per farne apprendere i caratteri.</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Correct its register against plate 1.</source>
        <translation>Correggerne il registro rispetto alla lastra 1.</translation>
    </message>
    <message>
        <source>Correct the lot size of {}</source>
        <translation>Correggi la numerosità del lotto di {}</translation>
    </message>
    <message>
        <source>Correct the lot size…</source>
        <translation>Correggi la numerosità del lotto…</translation>
    </message>
    <message>
        <source>Corrected the reading of {field} from {value} to {other_value}</source>
        <translation>Lettura di {field} corretta da {value} a {other_value}</translation>
    </message>
    <message>
        <source>Could not replace {target}: it is open in another program, or read-only. Close it there, or choose another name.</source>
        <translation>Impossibile sostituire {target}: è aperto in un altro programma o è di sola lettura. Chiuderlo o scegliere un altro nome.</translation>
    </message>
    <message>
        <source>Could not write {path}: {strerror}. Check that the folder exists, is writable and has free space.</source>
        <translation>Impossibile scrivere {path}: {strerror}. Verificare che la cartella esista, sia scrivibile e abbia spazio libero.</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Contali</translation>
    </message>
    <message>
        <source>Count · cumulative share</source>
        <translation>Numero · quota cumulata</translation>
    </message>
    <message>
        <source>Cpk and Ppk compare the room left to the nearer limit with the variation: Cpk from one sheet or loose unit to the next, Ppk over the whole sample. Higher is better, and {:.2f} is a common requirement. The limits are those of the recipe. These figures do not decide the lot&apos;s result.</source>
        <translation>Cpk e Ppk confrontano la distanza dal limite più vicino con la variabilità: il Cpk tra un foglio o esemplare sciolto e il successivo, il Ppk sull&apos;intero campione. Più alto è meglio; {:.2f} è un requisito comune. I limiti sono quelli della ricetta. Questi indici non decidono l&apos;esito del lotto.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>Create the first account</source>
        <translation>Crea il primo account</translation>
    </message>
    <message>
        <source>Create the first account…</source>
        <translation>Crea il primo account…</translation>
    </message>
    <message>
        <source>Critical defects</source>
        <translation>Difetti critici</translation>
    </message>
    <message>
        <source>Critical defects, last 30 days</source>
        <translation>Difetti critici, ultimi 30 giorni</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>Password attuale</translation>
    </message>
    <message>
        <source>Custom plan</source>
        <translation>Piano personalizzato</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Customers check signed reports with this certificate: {}, valid until {}. Its SHA-256 begins {}.</source>
        <translation>I clienti verificano i rapporti firmati con questo certificato: {}, valido fino al {}. Il suo SHA-256 inizia con {}.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglio</translation>
    </message>
    <message>
        <source>Cut checked on all edges</source>
        <translation>Taglio controllato su tutti i bordi</translation>
    </message>
    <message>
        <source>Cut checked on only {count:.0f} of 4 edges</source>
        <translation>Taglio controllato solo su {count:.0f} bordi su 4</translation>
    </message>
    <message>
        <source>Cut not checked</source>
        <translation>Taglio non controllato</translation>
    </message>
    <message>
        <source>Cutting out the reviewed bites</source>
        <translation>Ritaglio delle lacune valutate</translation>
    </message>
    <message>
        <source>Cutting out the reviewed false alarms</source>
        <translation>Ritaglio dei falsi allarmi valutati</translation>
    </message>
    <message>
        <source>Cutting out the reviewed good units</source>
        <translation>Ritaglio degli esemplari buoni valutati</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>BOZZA</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Dashed: control limits · Red: tolerance · ◆ signal · ✕ out of tolerance</source>
        <translation>Tratteggio: limiti di controllo · Rosso: tolleranza · ◆ segnale · ✕ fuori tolleranza</translation>
    </message>
    <message>
        <source>Database password</source>
        <translation>Password del database</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Decide a recurring defect</source>
        <translation>Decidi su un difetto ricorrente</translation>
    </message>
    <message>
        <source>Decide this sheet…</source>
        <translation>Decidi questo foglio…</translation>
    </message>
    <message>
        <source>Decide {} of {}</source>
        <translation>Decidi {} su {}</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Deciso</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Deciso da</translation>
    </message>
    <message>
        <source>Decided by {}</source>
        <translation>Deciso da {}</translation>
    </message>
    <message>
        <source>Decided by {}: {}</source>
        <translation>Deciso da {}: {}</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Decisioni</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisione</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Predefiniti</translation>
    </message>
    <message>
        <source>Defect map</source>
        <translation>Mappa dei difetti</translation>
    </message>
    <message>
        <source>Defect map: {}</source>
        <translation>Mappa dei difetti: {}</translation>
    </message>
    <message>
        <source>Defect rate</source>
        <translation>Tasso di difettosità</translation>
    </message>
    <message>
        <source>Defective</source>
        <translation>Difettosi</translation>
    </message>
    <message>
        <source>Defective units at each position of {}, and their worst class. Rows and columns are counted from the top left of the front.</source>
        <translation>Esemplari difettosi in ogni posizione di {}, e loro classe più grave. Righe e colonne si contano dall&apos;angolo superiore sinistro del fronte.</translation>
    </message>
    <message>
        <source>Defective units flagged</source>
        <translation>Esemplari difettosi segnalati</translation>
    </message>
    <message>
        <source>Defective units found</source>
        <translation>Esemplari difettosi</translation>
    </message>
    <message>
        <source>Defective units, by their worst class: {:,} critical, {:,} major, {:,} minor.</source>
        <translation>Esemplari difettosi per classe più grave: critici {:,}, maggiori {:,}, minori {:,}.</translation>
    </message>
    <message>
        <source>Defective: {:,} of {:,} units</source>
        <translation>Difettosi: {:,} su {:,} esemplari</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Difetti</translation>
    </message>
    <message>
        <source>Defects were found beyond the sample, so give a reason for the release.</source>
        <translation>Sono stati trovati difetti oltre il campione: indicare un motivo per il rilascio.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Delete row</source>
        <translation>Elimina riga</translation>
    </message>
    <message>
        <source>Delete the chosen area</source>
        <translation>Elimina l&apos;area scelta</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Soggetto</translation>
    </message>
    <message>
        <source>Design {} is now named {}. Use that design, or choose another name.</source>
        <translation>Il soggetto {} ora si chiama {}. Usare quel soggetto o scegliere un altro nome.</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Soggetti</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Dettaglio</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Details of the batch</source>
        <translation>Dati della partita</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Rilevatore</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Die line</source>
        <translation>Tracciato fustella</translation>
    </message>
    <message>
        <source>Difference {number} was rejected, which is final. Teach again.</source>
        <translation>La differenza {number} è stata rifiutata in via definitiva. Riaddestrare.</translation>
    </message>
    <message>
        <source>Differences ({})…</source>
        <translation>Differenze ({})…</translation>
    </message>
    <message>
        <source>Differences from the artwork to accept or reject: {count}.</source>
        <translation>Differenze dall&apos;esecutivo da accettare o rifiutare: {count}.</translation>
    </message>
    <message>
        <source>Different units, scanned as batches will be: 20 or more, or fewer for a short job.</source>
        <translation>Esemplari diversi, scansionati come lo saranno le partite: almeno 20, o meno per una tiratura breve.</translation>
    </message>
    <message>
        <source>Digital signature</source>
        <translation>Firma digitale</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Disattiva</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Disattivato</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Discard draft version {}</source>
        <translation>Scarta la bozza versione {}</translation>
    </message>
    <message>
        <source>Discard draft…</source>
        <translation>Scarta la bozza…</translation>
    </message>
    <message>
        <source>Discarded by {}</source>
        <translation>Scartata da {}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Archivia</translation>
    </message>
    <message>
        <source>Dismiss  D</source>
        <translation>Archivia  D</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Archiviato</translation>
    </message>
    <message>
        <source>Dismissed as no defect ({:,})</source>
        <translation>Archiviati come non difetti ({:,})</translation>
    </message>
    <message>
        <source>Dismissed findings</source>
        <translation>Rilievi archiviati</translation>
    </message>
    <message>
        <source>Dismissed findings that you approved as good: {}</source>
        <translation>Rilievi archiviati approvati come buoni: {}</translation>
    </message>
    <message>
        <source>Dismissed findings, last 7 days</source>
        <translation>Rilievi archiviati, ultimi 7 giorni</translation>
    </message>
    <message>
        <source>Dismissed findings: {:,}</source>
        <translation>Rilievi archiviati: {:,}</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Destinazione</translation>
    </message>
    <message>
        <source>Distinct sheets</source>
        <translation>Fogli distinti</translation>
    </message>
    <message>
        <source>Do so when production is irregular or delayed, or for any other doubt.</source>
        <translation>Farlo quando la produzione è irregolare o in ritardo, o per qualsiasi altro dubbio.</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Sdoppiamento</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dubbio</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Bozza</translation>
    </message>
    <message>
        <source>Draft version {} of {}</source>
        <translation>Bozza versione {} di {}</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Trascina</translation>
    </message>
    <message>
        <source>Drag a box around the defect</source>
        <translation>Tracciare un riquadro attorno al difetto</translation>
    </message>
    <message>
        <source>Drag on the design to draw a zone. Whatever no zone covers is zone B.</source>
        <translation>Trascinare sul soggetto per disegnare una zona. Ciò che nessuna zona copre è zona B.</translation>
    </message>
    <message>
        <source>Drag round one line of text or one barcode to add a field.</source>
        <translation>Per aggiungere un campo, tracciare un riquadro attorno a una riga di testo o a un codice a barre.</translation>
    </message>
    <message>
        <source>Draw  M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Draw a missed defect</source>
        <translation>Disegna un difetto non rilevato</translation>
    </message>
    <message>
        <source>Draw an area</source>
        <translation>Disegna un&apos;area</translation>
    </message>
    <message>
        <source>Drawing example bites</source>
        <translation>Generazione delle lacune di esempio</translation>
    </message>
    <message>
        <source>Drawing the artwork…</source>
        <translation>Disegno dell&apos;esecutivo…</translation>
    </message>
    <message>
        <source>Drifting</source>
        <translation>In deriva</translation>
    </message>
    <message>
        <source>Drop scans or folders here</source>
        <translation>Trascinare qui scansioni o cartelle</translation>
    </message>
    <message>
        <source>Drop the approved PDF here</source>
        <translation>Trascinare qui il PDF approvato</translation>
    </message>
    <message>
        <source>Drop the good samples or the artwork here</source>
        <translation>Trascinare qui i campioni buoni o l&apos;esecutivo</translation>
    </message>
    <message>
        <source>Drop the scans here, or add them afterwards</source>
        <translation>Trascinare qui le scansioni, o aggiungerle dopo</translation>
    </message>
    <message>
        <source>Dropped by {}: {}</source>
        <translation>Escluso da {}: {}</translation>
    </message>
    <message>
        <source>Dropped without inspection: {names}</source>
        <translation>Esclusi senza ispezione: {names}</translation>
    </message>
    <message>
        <source>Dropped {zones} of the version before, whose print was not found again. Draw the zones anew.</source>
        <translation>Dalla versione precedente mancano: {zones}, perché la stampa non è stata ritrovata. Ridisegnare le zone.</translation>
    </message>
    <message>
        <source>Dust area</source>
        <translation>Area di polvere</translation>
    </message>
    <message>
        <source>Dust or a fibre on the scanner, not on the unit</source>
        <translation>Polvere o fibra sullo scanner, non sull&apos;esemplare</translation>
    </message>
    <message>
        <source>Dust specks</source>
        <translation>Granelli di polvere</translation>
    </message>
    <message>
        <source>Dust streak</source>
        <translation>Riga da polvere</translation>
    </message>
    <message>
        <source>Each appears as soon as it is in.</source>
        <translation>Ognuno compare appena è pronto.</translation>
    </message>
    <message>
        <source>Each detector&apos;s own maps and figures (I)</source>
        <translation>Mappe e valori di ciascun rilevatore (I)</translation>
    </message>
    <message>
        <source>Each dot is a good sample that nothing was trained on. A higher sensitivity finds fainter marks, and gives inspectors more false alarms to dismiss.</source>
        <translation>Ogni punto è un campione buono non usato per l&apos;addestramento. Una sensibilità maggiore trova segni più deboli e dà agli ispettori più falsi allarmi da archiviare.</translation>
    </message>
    <message>
        <source>Each sheet</source>
        <translation>Ogni foglio</translation>
    </message>
    <message>
        <source>Each unit is left of its expected print. Tick only what belongs together.</source>
        <translation>Ogni esemplare è a sinistra della stampa attesa. Selezionare solo i casi dello stesso difetto.</translation>
    </message>
    <message>
        <source>Each unit is left of its expected print. Tick only what is good print: the recipe will stop finding it. A unit is learned only if all its findings are ticked.</source>
        <translation>Ogni esemplare è a sinistra della stampa attesa. Selezionare solo la stampa buona: la ricetta non la segnalerà più. Un esemplare viene appreso solo se tutti i suoi rilievi sono selezionati.</translation>
    </message>
    <message>
        <source>Each would be a false alarm</source>
        <translation>Ognuno sarebbe un falso allarme</translation>
    </message>
    <message>
        <source>Edges checked</source>
        <translation>Bordi controllati</translation>
    </message>
    <message>
        <source>Edit press, shift and order…</source>
        <translation>Modifica macchina, turno e ordine…</translation>
    </message>
    <message>
        <source>Edits to a design&apos;s rules are not saved yet, and will be lost.</source>
        <translation>Le modifiche alle regole di un soggetto non sono salvate e andranno perse.</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Attiva</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Attivo</translation>
    </message>
    <message>
        <source>Engraving the specimen</source>
        <translation>Incisione dello specimen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Enter the customer&apos;s name.</source>
        <translation>Inserire il nome del cliente.</translation>
    </message>
    <message>
        <source>Entry {:,}</source>
        <translation>Voce {:,}</translation>
    </message>
    <message>
        <source>Estimated grade</source>
        <translation>Grado stimato</translation>
    </message>
    <message>
        <source>Every change to the records, in a chain that shows tampering</source>
        <translation>Ogni modifica alle registrazioni, in una catena che rivela le manomissioni</translation>
    </message>
    <message>
        <source>Every difference is accepted. Next, approve the draft.</source>
        <translation>Tutte le differenze sono accettate. Ora approvare la bozza.</translation>
    </message>
    <message>
        <source>Every scan of a batch restores these, with automatic corrections off.</source>
        <translation>Ogni scansione di una partita ripristina questi valori, senza correzioni automatiche.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tutto</translation>
    </message>
    <message>
        <source>Example bites</source>
        <translation>Lacune di esempio</translation>
    </message>
    <message>
        <source>Example bites (optional)</source>
        <translation>Lacune di esempio (facoltative)</translation>
    </message>
    <message>
        <source>Excess paper</source>
        <translation>Carta in eccesso</translation>
    </message>
    <message>
        <source>Exit demo</source>
        <translation>Fine demo</translation>
    </message>
    <message>
        <source>Expect about {rate:.0%} of good units to read as suspect. That rests on {held_out_count} held-out samples, so it may well be {max_rate:.0%}.</source>
        <translation>Circa il {rate:.0%} degli esemplari buoni risulterà sospetto. La stima si basa su {held_out_count} campioni di verifica, quindi potrebbe arrivare al {max_rate:.0%}.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Atteso</translation>
    </message>
    <message>
        <source>Expected false alarms</source>
        <translation>Falsi allarmi attesi</translation>
    </message>
    <message>
        <source>Expected print</source>
        <translation>Stampa attesa</translation>
    </message>
    <message>
        <source>Expected {}</source>
        <translation>Valore atteso {}</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Esporta CSV…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Esporta come CSV…</translation>
    </message>
    <message>
        <source>Export batch {}</source>
        <translation>Esporta la partita {}</translation>
    </message>
    <message>
        <source>Export batch…</source>
        <translation>Esporta partita…</translation>
    </message>
    <message>
        <source>Export certificate</source>
        <translation>Esporta il certificato</translation>
    </message>
    <message>
        <source>Export certificate…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Export the current recipe</source>
        <translation>Esporta la ricetta attuale</translation>
    </message>
    <message>
        <source>Export the findings</source>
        <translation>Esporta i rilievi</translation>
    </message>
    <message>
        <source>Export the severity table</source>
        <translation>Esporta la tabella di gravità</translation>
    </message>
    <message>
        <source>Exported {} to {}. Its fingerprint is {}.</source>
        <translation>{} esportato in {}. L&apos;impronta è {}.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Esportazione</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Exposure is good: the highlights are at {level} of 255.</source>
        <translation>Esposizione corretta: le alte luci sono a {level} su 255.</translation>
    </message>
    <message>
        <source>Fails from (Re)</source>
        <translation>Rifiuto da (Re)</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsi allarmi</translation>
    </message>
    <message>
        <source>False alarms were not measured: that needs 20 good samples. The smallest defects below were measured with simulated print and scanner noise.</source>
        <translation>I falsi allarmi non sono stati misurati: servono 20 campioni buoni. I difetti minimi qui sotto sono stati misurati con rumore di stampa e di scanner simulato.</translation>
    </message>
    <message>
        <source>Faults found: {:,}. Keep the workspace as it is, and restore a backup.</source>
        <translation>Errori trovati: {:,}. Conservare l&apos;area di lavoro così com&apos;è e ripristinare un backup.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Campi</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Files handed in but not inspected</source>
        <translation>File consegnati ma non ispezionati</translation>
    </message>
    <message>
        <source>Files inspected: {:,}.</source>
        <translation>File ispezionati: {:,}.</translation>
    </message>
    <message>
        <source>Files still wait in batch {name}. Inspect or drop them first.</source>
        <translation>Nella partita {name} ci sono ancora file in attesa. Prima ispezionarli o escluderli.</translation>
    </message>
    <message>
        <source>Files that were handed in and are not inspected yet: {:,}.</source>
        <translation>File consegnati e non ancora ispezionati: {:,}.</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>File…</translation>
    </message>
    <message>
        <source>Filter by a bar or a place</source>
        <translation>Filtra per barra o per punto</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtri</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Find a batch</source>
        <translation>Cerca una partita</translation>
    </message>
    <message>
        <source>Find a serial number</source>
        <translation>Cerca un numero di serie</translation>
    </message>
    <message>
        <source>Find a serial number…</source>
        <translation>Cerca n. di serie…</translation>
    </message>
    <message>
        <source>Finding the barcodes</source>
        <translation>Ricerca dei codici a barre</translation>
    </message>
    <message>
        <source>Finding the text that varies</source>
        <translation>Ricerca del testo variabile</translation>
    </message>
    <message>
        <source>Finding {finding_id} is not a dismissed finding that can be learned as good.</source>
        <translation>Il rilievo {finding_id} non è un rilievo archiviato apprendibile come buono.</translation>
    </message>
    <message>
        <source>Finding {finding_id} is {max_severity}. To dismiss or downgrade it, give a reason.</source>
        <translation>Il rilievo {finding_id} è {max_severity}. Per archiviarlo o declassarlo, indicare un motivo.</translation>
    </message>
    <message>
        <source>Finding {finding_id}, a {peak} {kind}, {outcome}</source>
        <translation>Rilievo {finding_id}, {kind} ({peak}), {outcome}</translation>
    </message>
    <message>
        <source>Finding {}, by {}</source>
        <translation>Rilievo {}, origine: {}</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Rilievi</translation>
    </message>
    <message>
        <source>Findings at the same place</source>
        <translation>Rilievi nello stesso punto</translation>
    </message>
    <message>
        <source>Findings not yet reviewed ({:,})</source>
        <translation>Rilievi non ancora valutati ({:,})</translation>
    </message>
    <message>
        <source>Findings on sheet {}</source>
        <translation>Rilievi sul foglio {}</translation>
    </message>
    <message>
        <source>Findings that await review</source>
        <translation>Rilievi in attesa di valutazione</translation>
    </message>
    <message>
        <source>Findings that await review: {:,}</source>
        <translation>Rilievi in attesa di valutazione: {:,}</translation>
    </message>
    <message>
        <source>Findings that await review: {n:,}.</source>
        <translation>Rilievi in attesa di valutazione: {n:,}.</translation>
    </message>
    <message>
        <source>Findings to review</source>
        <translation>Rilievi da valutare</translation>
    </message>
    <message>
        <source>Findings written to {}: {:,}.</source>
        <translation>Rilievi scritti in {}: {:,}.</translation>
    </message>
    <message>
        <source>Finds areas that differ by more than the good samples differed.</source>
        <translation>Trova le aree che differiscono più di quanto differivano i campioni buoni.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primo</translation>
    </message>
    <message>
        <source>First a supervisor teaches a design from good samples or its artwork.</source>
        <translation>Prima un supervisore addestra un soggetto con campioni buoni o con il suo esecutivo.</translation>
    </message>
    <message>
        <source>First article</source>
        <translation>Primo articolo</translation>
    </message>
    <message>
        <source>First article…</source>
        <translation>Primo articolo…</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>Primo esemplare</translation>
    </message>
    <message>
        <source>First-article report</source>
        <translation>Rapporto di primo articolo</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Conforme</translation>
    </message>
    <message>
        <source>Fit the width</source>
        <translation>Adatta alla larghezza</translation>
    </message>
    <message>
        <source>Fit, but close to the threshold, and not looked at yet: {:,}.</source>
        <translation>Conformi, ma vicini alla soglia e non ancora esaminati: {:,}.</translation>
    </message>
    <message>
        <source>Five lots accepted in a row return it to normal. Five rejections stop inspection.</source>
        <translation>Cinque lotti consecutivi accettati riportano al collaudo ordinario. Cinque rifiuti sospendono il collaudo.</translation>
    </message>
    <message>
        <source>Focus {:.1f} (best so far {:.1f})</source>
        <translation>Fuoco {:.1f} (migliore finora {:.1f})</translation>
    </message>
    <message>
        <source>Folder of scans</source>
        <translation>Cartella di scansioni</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Cartella…</translation>
    </message>
    <message>
        <source>For a customer…</source>
        <translation>Per cliente…</translation>
    </message>
    <message>
        <source>For a key that is lost or compromised. Afterwards, set every other account&apos;s password, and send your customers the new certificate. Signed reports stay valid.</source>
        <translation>Per una chiave persa o compromessa. Dopo, impostare la password di ogni altro account e inviare ai clienti il nuovo certificato. I rapporti firmati restano validi.</translation>
    </message>
    <message>
        <source>For a lot of</source>
        <translation>Per un lotto di</translation>
    </message>
    <message>
        <source>For a network scanner, type escl: and its address.</source>
        <translation>Per uno scanner di rete, digitare escl: e il suo indirizzo.</translation>
    </message>
    <message>
        <source>For the head of each report</source>
        <translation>Per l&apos;intestazione di ogni rapporto</translation>
    </message>
    <message>
        <source>For this draft only. Signing uses the language in Settings.</source>
        <translation>Solo per questa bozza. La firma usa la lingua scelta in Impostazioni.</translation>
    </message>
    <message>
        <source>For this station, from the next start. A GPU&apos;s verdicts have not been compared with the CPU&apos;s.</source>
        <translation>Per questa postazione, dal prossimo avvio. I verdetti di una GPU non sono stati confrontati con quelli della CPU.</translation>
    </message>
    <message>
        <source>Forgot the password?</source>
        <translation>Password dimenticata?</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trovato</translation>
    </message>
    <message>
        <source>Found 9 times in 10</source>
        <translation>Trovato 9 volte su 10</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Trovato da</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dal</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>From here on, pair each scan with its other neighbour</source>
        <translation>Da qui in poi, abbina ogni scansione all&apos;altra adiacente</translation>
    </message>
    <message>
        <source>From only {} sheets or loose units, the indices are rough estimates.</source>
        <translation>Con soli {} fogli o esemplari sciolti, gli indici sono stime approssimative.</translation>
    </message>
    <message>
        <source>From the order</source>
        <translation>Dall&apos;ordine</translation>
    </message>
    <message>
        <source>From {}: {:,} of {:,} units, {:.2f}%</source>
        <translation>Dal {}: {:,} su {:,} esemplari, {:.2f}%</translation>
    </message>
    <message>
        <source>Front-to-back register was measured on {:,} of {}, and was at most {:.1f} mm.</source>
        <translation>Il registro fronte-retro è stato misurato su {:,} di {} ed era al massimo di {:.1f} mm.</translation>
    </message>
    <message>
        <source>Front-to-back register was not measured.</source>
        <translation>Il registro fronte-retro non è stato misurato.</translation>
    </message>
    <message>
        <source>Fronts and backs are paired by the order of scanning. If a back and the next front were both left out, two units may have been taken for one.</source>
        <translation>Fronti e retri sono abbinati secondo l&apos;ordine di scansione. Se sono stati saltati un retro e il fronte successivo, due esemplari possono essere stati presi per uno.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nome completo</translation>
    </message>
    <message>
        <source>Further defects were found beyond the sample: see below.</source>
        <translation>Altri difetti sono stati trovati oltre il campione: vedere sotto.</translation>
    </message>
    <message>
        <source>GS1 element {element}</source>
        <translation>Elemento GS1 {element}</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galleria</translation>
    </message>
    <message>
        <source>German and Italian are translated by a language model.</source>
        <translation>Tedesco e italiano sono tradotti da un modello linguistico.</translation>
    </message>
    <message>
        <source>Give a reason for the disposition &apos;{disposition}&apos;.</source>
        <translation>Indicare un motivo per la destinazione «{disposition}».</translation>
    </message>
    <message>
        <source>Give the design a name.</source>
        <translation>Dare un nome al soggetto.</translation>
    </message>
    <message>
        <source>Give the unit&apos;s width or the resolution.</source>
        <translation>Indicare la larghezza dell&apos;esemplare o la risoluzione.</translation>
    </message>
    <message>
        <source>Give them up…</source>
        <translation>Escludili…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Escludi</translation>
    </message>
    <message>
        <source>Give up the waiting files</source>
        <translation>Escludi i file in attesa</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Prosegui</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Vai a</translation>
    </message>
    <message>
        <source>Go to batches</source>
        <translation>Vai alle partite</translation>
    </message>
    <message>
        <source>Good samples</source>
        <translation>Campioni buoni</translation>
    </message>
    <message>
        <source>Good samples learned</source>
        <translation>Campioni buoni appresi</translation>
    </message>
    <message>
        <source>Good samples that the {side} was taught from: {count}. With so few, its smallest defects were measured with simulated noise, and its false alarms were not measured.</source>
        <translation>Campioni buoni con cui è stato addestrato il {side}: {count}. Con così pochi, i difetti minimi sono stati misurati con rumore simulato e i falsi allarmi non sono stati misurati.</translation>
    </message>
    <message>
        <source>Good units flagged</source>
        <translation>Esemplari buoni segnalati</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Grades run from 4 (A) to 0 (F). They are not those of a calibrated verifier.</source>
        <translation>I gradi vanno da 4 (A) a 0 (F). Non sono quelli di un verificatore tarato.</translation>
    </message>
    <message>
        <source>Gutter mark</source>
        <translation>Segno nell&apos;interspazio</translation>
    </message>
    <message>
        <source>Gutters not checked</source>
        <translation>Interspazi non controllati</translation>
    </message>
    <message>
        <source>Handed in, to inspect or drop: {files}.</source>
        <translation>Consegnati, da ispezionare o escludere: {files}.</translation>
    </message>
    <message>
        <source>Handling mark, made after sampling</source>
        <translation>Segno di manipolazione, successivo al prelievo</translation>
    </message>
    <message>
        <source>Hash {}</source>
        <translation>Hash {}</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mappa di calore</translation>
    </message>
    <message>
        <source>Held out, for the thresholds</source>
        <translation>Riservati per le soglie</translation>
    </message>
    <message>
        <source>Held-out samples flagged</source>
        <translation>Campioni di verifica segnalati</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Storico</translation>
    </message>
    <message>
        <source>Hours between checks</source>
        <translation>Ore tra le verifiche</translation>
    </message>
    <message>
        <source>How many units did it show?</source>
        <translation>Quanti esemplari mostrava?</translation>
    </message>
    <message>
        <source>How the units were inspected</source>
        <translation>Come sono stati ispezionati gli esemplari</translation>
    </message>
    <message>
        <source>I attest that the sample was drawn at random</source>
        <translation>Attesto che il campione è stato prelevato in modo casuale</translation>
    </message>
    <message>
        <source>I have looked at the confirmed defects that are lost or downgraded ({}).</source>
        <translation>Ho esaminato i difetti confermati che vengono persi o declassati ({}).</translation>
    </message>
    <message>
        <source>I have put it somewhere safe</source>
        <translation>L&apos;ho messo al sicuro</translation>
    </message>
    <message>
        <source>If a side was never scanned, use Rescan instead.</source>
        <translation>Se un lato non è mai stato scansionato, usare «Riscansiona».</translation>
    </message>
    <message>
        <source>If constant</source>
        <translation>Se costante</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignora</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignorata</translation>
    </message>
    <message>
        <source>Ignored, so that no defect there is found: {}.</source>
        <translation>Aree ignorate, in cui non si rileva alcun difetto: {}.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>Importa CSV…</translation>
    </message>
    <message>
        <source>Import a recipe</source>
        <translation>Importa una ricetta</translation>
    </message>
    <message>
        <source>Import a severity table</source>
        <translation>Importa una tabella di gravità</translation>
    </message>
    <message>
        <source>Import certificate</source>
        <translation>Importa il certificato</translation>
    </message>
    <message>
        <source>Import certificate…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Import orders…</source>
        <translation>Importa ordini…</translation>
    </message>
    <message>
        <source>Import {}</source>
        <translation>Importa {}</translation>
    </message>
    <message>
        <source>Imported {}. Check that the sender&apos;s fingerprint is {}.</source>
        <translation>{} importato. Verificare che l&apos;impronta del mittente sia {}.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Sotto controllo</translation>
    </message>
    <message>
        <source>Ink {number} is {value:.1f} CIEDE2000 from its usual colour (limit {upper_limit:.1f}).</source>
        <translation>L&apos;inchiostro {number} dista {value:.1f} CIEDE2000 dal colore abituale (limite {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>Ink {} colour</source>
        <translation>Colore inchiostro {}</translation>
    </message>
    <message>
        <source>Inspect again</source>
        <translation>Reispeziona</translation>
    </message>
    <message>
        <source>Inspect again…</source>
        <translation>Reispeziona…</translation>
    </message>
    <message>
        <source>Inspect batch {} again</source>
        <translation>Reispeziona la partita {}</translation>
    </message>
    <message>
        <source>Inspect or drop the {files} still waiting.</source>
        <translation>Ancora in attesa: {files}. Ispezionare o escludere.</translation>
    </message>
    <message>
        <source>Inspected</source>
        <translation>Ispezionati</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>Ispezione in corso</translation>
    </message>
    <message>
        <source>Inspecting the new scan of unit {}…</source>
        <translation>Ispezione della nuova scansione dell&apos;esemplare {}…</translation>
    </message>
    <message>
        <source>Inspecting {}</source>
        <translation>Ispezione di {}</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>Collaudo</translation>
    </message>
    <message>
        <source>Inspection for {severity} defects is not reduced.</source>
        <translation>Il collaudo per la classe «{severity}» non è ridotto.</translation>
    </message>
    <message>
        <source>Inspection is {strictness} ({classes}), because {reason}.</source>
        <translation>Il collaudo è {strictness} ({classes}). Motivo: {reason}.</translation>
    </message>
    <message>
        <source>Inspection level</source>
        <translation>Livello di collaudo</translation>
    </message>
    <message>
        <source>Inspection of this design is stopped until corrective action is recorded.</source>
        <translation>Il collaudo di questo soggetto è sospeso finché non si registra un&apos;azione correttiva.</translation>
    </message>
    <message>
        <source>Inspection of {design} is not stopped, so there is nothing to resume.</source>
        <translation>Il collaudo di {design} non è sospeso, quindi non c&apos;è nulla da riprendere.</translation>
    </message>
    <message>
        <source>It applies at once.</source>
        <translation>Ha effetto immediato.</translation>
    </message>
    <message>
        <source>It becomes read-only, and keeps its report. A supervisor can reopen it.</source>
        <translation>Diventa di sola lettura e conserva il suo rapporto. Un supervisore può riaprirlo.</translation>
    </message>
    <message>
        <source>It belongs to another lot</source>
        <translation>Appartiene a un altro lotto</translation>
    </message>
    <message>
        <source>It can be submitted as rejected once no side or file is missing.</source>
        <translation>Può essere presentata come rifiutata quando non manca più alcun lato o file.</translation>
    </message>
    <message>
        <source>It counts as confirmed, under your name.</source>
        <translation>Conta come confermato, a Suo nome.</translation>
    </message>
    <message>
        <source>It does not fill the sample.</source>
        <translation>Non concorre a completare il campione.</translation>
    </message>
    <message>
        <source>It does not show the design that the others show.</source>
        <translation>Non mostra il soggetto degli altri.</translation>
    </message>
    <message>
        <source>It goes on record</source>
        <translation>Resta agli atti</translation>
    </message>
    <message>
        <source>It goes on the report</source>
        <translation>Compare nel rapporto</translation>
    </message>
    <message>
        <source>It goes to a supervisor for signature, and can no longer be changed.</source>
        <translation>Passa a un supervisore per la firma e non può più essere modificata.</translation>
    </message>
    <message>
        <source>It has a mark that the other samples lack.</source>
        <translation>Ha un segno che gli altri campioni non hanno.</translation>
    </message>
    <message>
        <source>It has been altered since it was signed.</source>
        <translation>È stato alterato dopo la firma.</translation>
    </message>
    <message>
        <source>It has more cells than the first row. Write decimals with a point.</source>
        <translation>Ha più celle della prima riga. Scrivere i decimali con il punto.</translation>
    </message>
    <message>
        <source>It has no digital signature: it is a draft, a reprinted or altered copy, or older than the works&apos; certificate.</source>
        <translation>Non ha una firma digitale: è una bozza, una copia ristampata o alterata, oppure è anteriore al certificato dello stabilimento.</translation>
    </message>
    <message>
        <source>It is a supervisor&apos;s. From now on, everybody signs in.</source>
        <translation>È l&apos;account di un supervisore. D&apos;ora in poi tutti devono accedere.</translation>
    </message>
    <message>
        <source>It is damaged or altered, or it is not a PDF.</source>
        <translation>È danneggiato o alterato, oppure non è un PDF.</translation>
    </message>
    <message>
        <source>It is not a unit of this lot</source>
        <translation>Non è un esemplare di questo lotto</translation>
    </message>
    <message>
        <source>It is read from the files, where they state it.</source>
        <translation>Viene letta dai file, se la indicano.</translation>
    </message>
    <message>
        <source>It is still within tolerance.</source>
        <translation>È ancora in tolleranza.</translation>
    </message>
    <message>
        <source>It learns a design from good samples, and finds what differs.</source>
        <translation>Apprende un soggetto da campioni buoni e trova ciò che differisce.</translation>
    </message>
    <message>
        <source>It must be submitted again.</source>
        <translation>Dovrà essere presentata di nuovo.</translation>
    </message>
    <message>
        <source>It overlaps another unit.</source>
        <translation>Si sovrappone a un altro esemplare.</translation>
    </message>
    <message>
        <source>It repeats another scan</source>
        <translation>Ripete un&apos;altra scansione</translation>
    </message>
    <message>
        <source>It repeats {sample}.</source>
        <translation>Ripete {sample}.</translation>
    </message>
    <message>
        <source>It restores your password and the signing key. Your old code stops working.</source>
        <translation>Ripristina la password e la chiave di firma. Il vecchio codice non sarà più valido.</translation>
    </message>
    <message>
        <source>It sets a new password if you forget yours. It works once, and is not shown again.</source>
        <translation>Permette di impostare una nuova password se la si dimentica. Vale una sola volta e non verrà più mostrato.</translation>
    </message>
    <message>
        <source>It shows</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>It signs reports from now on. Export it afterwards for your customers.</source>
        <translation>D&apos;ora in poi firma i rapporti. In seguito esportarlo per i clienti.</translation>
    </message>
    <message>
        <source>It stays as it was taught.</source>
        <translation>Resta come addestrato.</translation>
    </message>
    <message>
        <source>It stays under Versions, where it can be restored.</source>
        <translation>Resta in Versioni, da dove si può ripristinare.</translation>
    </message>
    <message>
        <source>It was kept: check that it is good.</source>
        <translation>È stato mantenuto: verificare che sia buono.</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>È stato escluso.</translation>
    </message>
    <message>
        <source>It was not signed in this workspace: it is a draft, altered, or from elsewhere.</source>
        <translation>Non è stato firmato in quest&apos;area di lavoro: è una bozza, è alterato o proviene da altrove.</translation>
    </message>
    <message>
        <source>It was not signed with this certificate.</source>
        <translation>Non è stato firmato con questo certificato.</translation>
    </message>
    <message>
        <source>Its batches and switching follow. Signed reports keep the old name.</source>
        <translation>Partite e commutazione lo seguono. I rapporti firmati mantengono il vecchio nome.</translation>
    </message>
    <message>
        <source>Its front first. A back can follow.</source>
        <translation>Prima il fronte. Il retro può seguire.</translation>
    </message>
    <message>
        <source>Its pairing was changed by {}.</source>
        <translation>L&apos;abbinamento è stato modificato da {}.</translation>
    </message>
    <message>
        <source>Its signature does not match the certificate.</source>
        <translation>La sua firma non corrisponde al certificato.</translation>
    </message>
    <message>
        <source>Its signed report is kept, and stamped SUPERSEDED.</source>
        <translation>Il rapporto firmato viene conservato, con la dicitura SUPERATO.</translation>
    </message>
    <message>
        <source>Its stored scans are inspected under the design&apos;s newest recipe, as a new batch that replaces this one. The findings need review again.</source>
        <translation>Le scansioni memorizzate vengono ispezionate con la ricetta più recente del soggetto, in una nuova partita che sostituisce questa. I rilievi vanno valutati di nuovo.</translation>
    </message>
    <message>
        <source>Its taught sides, zones, sensitivity, severity table and plan become a draft. The versions in between stay on record.</source>
        <translation>Lati addestrati, zone, sensibilità, tabella di gravità e piano diventano una bozza. Le versioni intermedie restano agli atti.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Collegati</translation>
    </message>
    <message>
        <source>Join it with the {} of unit {}</source>
        <translation>Unisci al {} dell&apos;esemplare {}</translation>
    </message>
    <message>
        <source>Join the workspace</source>
        <translation>Collegati all&apos;area di lavoro</translation>
    </message>
    <message>
        <source>Judge by eye…</source>
        <translation>Giudica a vista…</translation>
    </message>
    <message>
        <source>Judge unit {} by eye</source>
        <translation>Giudica a vista l&apos;esemplare {}</translation>
    </message>
    <message>
        <source>Judged an uninspectable scan by eye</source>
        <translation>Giudicata a vista una scansione non ispezionabile</translation>
    </message>
    <message>
        <source>Judged by eye</source>
        <translation>Giudicato a vista</translation>
    </message>
    <message>
        <source>Judged by eye by {}.</source>
        <translation>Giudicato a vista da {}.</translation>
    </message>
    <message>
        <source>Keep entry {:,}&apos;s hash elsewhere. If the log is rewritten, it will differ:</source>
        <translation>Conservare altrove l&apos;hash della voce {:,}. Se il registro viene riscritto, sarà diverso:</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>Mantieni la loro</translation>
    </message>
    <message>
        <source>Key: {}</source>
        <translation>Tasto: {}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Lapsed: a scan was voided.</source>
        <translation>Decaduto: una scansione è stata invalidata.</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ultimo</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Mese scorso</translation>
    </message>
    <message>
        <source>Last {} days</source>
        <translation>Ultimi {} giorni</translation>
    </message>
    <message>
        <source>Last: unit {}, {} {}</source>
        <translation>Ultimo: esemplare {}, {} {}</translation>
    </message>
    <message>
        <source>Later checks are measured against this scan, so the glass must be clean.</source>
        <translation>Le verifiche successive si confrontano con questa scansione, quindi il vetro deve essere pulito.</translation>
    </message>
    <message>
        <source>Latest {:,} points</source>
        <translation>Ultimi {:,} punti</translation>
    </message>
    <message>
        <source>Layer {}</source>
        <translation>Livello {}</translation>
    </message>
    <message>
        <source>Layers and inks</source>
        <translation>Livelli e inchiostri</translation>
    </message>
    <message>
        <source>Learn the ticked</source>
        <translation>Apprendi i selezionati</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Appreso</translation>
    </message>
    <message>
        <source>Learned from the artwork alone, with no samples.</source>
        <translation>Appreso dal solo esecutivo, senza campioni.</translation>
    </message>
    <message>
        <source>Learned from {training_count} good samples and {example_bite_count} example bites.</source>
        <translation>Appreso da {training_count} campioni buoni e {example_bite_count} lacune di esempio.</translation>
    </message>
    <message>
        <source>Learned print</source>
        <translation>Stampa appresa</translation>
    </message>
    <message>
        <source>Learning the plates in colour</source>
        <translation>Apprendimento delle lastre a colori</translation>
    </message>
    <message>
        <source>Learning the samples&apos; spread</source>
        <translation>Apprendimento della dispersione dei campioni</translation>
    </message>
    <message>
        <source>Learns an invented banknote and inspects a batch of 20, some with planted defects, for you to review. It takes a few minutes, in a workspace of its own.</source>
        <translation>Apprende una banconota inventata e ispeziona una partita di 20 esemplari, alcuni con difetti inseriti apposta, da valutare. Richiede alcuni minuti, in un&apos;area di lavoro separata.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>Leave the password out of the database&apos;s address: it is asked for.</source>
        <translation>Non inserire la password nell&apos;indirizzo del database: verrà richiesta.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Margine sinistro</translation>
    </message>
    <message>
        <source>Left out ({})</source>
        <translation>Esclusi ({})</translation>
    </message>
    <message>
        <source>Left out {sample}: {message}</source>
        <translation>Escluso {sample}: {message}</translation>
    </message>
    <message>
        <source>Left: the sample. Right: the expected print.</source>
        <translation>A sinistra: il campione. A destra: la stampa attesa.</translation>
    </message>
    <message>
        <source>Left: the unit, with the contour. Right: the expected print, except for a value that was read.</source>
        <translation>A sinistra: l&apos;esemplare, con il contorno. A destra: la stampa attesa, salvo per un valore letto.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>Lets a supervisor sign a batch that they reviewed themselves. Every report signed while this is on says so.</source>
        <translation>Consente a un supervisore di firmare una partita valutata da lui stesso. Ogni rapporto firmato in questa modalità lo dichiara.</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Level {}</source>
        <translation>Livello {}</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Limit of the cut</source>
        <translation>Limite del taglio</translation>
    </message>
    <message>
        <source>Limits and Cpk are rough below {n} points.</source>
        <translation>Sotto i {n} punti, limiti e Cpk sono approssimativi.</translation>
    </message>
    <message>
        <source>Limits and Cpk need {n} sheets or loose units.</source>
        <translation>Limiti e Cpk richiedono {n} fogli o esemplari sciolti.</translation>
    </message>
    <message>
        <source>Limits must not be negative, nor fall from minor to major to critical.</source>
        <translation>I limiti non possono essere negativi, né diminuire da minore a maggiore a critico.</translation>
    </message>
    <message>
        <source>Limits of this inspection</source>
        <translation>Limiti di questa ispezione</translation>
    </message>
    <message>
        <source>Line {line_number} of the severity table: {error}</source>
        <translation>Riga {line_number} della tabella di gravità: {error}</translation>
    </message>
    <message>
        <source>Line {}: {}</source>
        <translation>Riga {}: {}</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>Elenco…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Blocca</translation>
    </message>
    <message>
        <source>Lock this computer when idle</source>
        <translation>Blocca questo computer se inattivo</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Look at the dismissed findings first, and name those to learn as good with --as-good, or give &apos;--as-good none&apos;.</source>
        <translation>Esaminare prima i rilievi archiviati e indicare con --as-good quelli da apprendere come buoni, oppure usare «--as-good none».</translation>
    </message>
    <message>
        <source>Look at the physical unit. It keeps its place in the sample.</source>
        <translation>Esaminare l&apos;esemplare fisico. Mantiene il suo posto nel campione.</translation>
    </message>
    <message>
        <source>Looks for a doubled or set-off image.</source>
        <translation>Cerca un&apos;immagine sdoppiata o in controstampa.</translation>
    </message>
    <message>
        <source>Looks for marks between the units of an uncut sheet.</source>
        <translation>Cerca segni tra gli esemplari di un foglio non tagliato.</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>Lotto</translation>
    </message>
    <message>
        <source>Lot size</source>
        <translation>Numerosità</translation>
    </message>
    <message>
        <source>Lot {lot} is still in work as batch {name}. Finish that batch, or have a supervisor abandon it.</source>
        <translation>Il lotto {lot} è ancora in lavorazione come partita {name}. Concluderla, o farla abbandonare da un supervisore.</translation>
    </message>
    <message>
        <source>Lot {} was inspected as batch {} of design {}. Resubmit that batch.</source>
        <translation>Il lotto {} è stato ispezionato come partita {} del soggetto {}. Ripresentare quella partita.</translation>
    </message>
    <message>
        <source>Lots accepted in a row</source>
        <translation>Lotti consecutivi accettati</translation>
    </message>
    <message>
        <source>Low Cpk</source>
        <translation>Cpk basso</translation>
    </message>
    <message>
        <source>Lowest to highest</source>
        <translation>Dal minimo al massimo</translation>
    </message>
    <message>
        <source>Made with {}. The records are tamper-evident: check this file against them with &apos;qc-desktop verify FILE&apos;.</source>
        <translation>Creato con {}. Le registrazioni rivelano le manomissioni: confrontare questo file con esse mediante «qc-desktop verify FILE».</translation>
    </message>
    <message>
        <source>Major</source>
        <comment>narrow button</comment>
        <translation>Maggiore</translation>
    </message>
    <message>
        <source>Major defects</source>
        <translation>Difetti maggiori</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Mean {mean} · Tolerance {tolerance} · Cpk {cpk} · Ppk {ppk} · Out of tolerance: {outside:,} of {total:,} units. Each point is a sheet&apos;s mean, or a loose unit.</source>
        <translation>Media {mean} · Tolleranza {tolerance} · Cpk {cpk} · Ppk {ppk} · Fuori tolleranza: {outside:,} su {total:,} esemplari. Ogni punto è la media di un foglio, o un esemplare sciolto.</translation>
    </message>
    <message>
        <source>Mean {}. Each point is the share of a batch&apos;s units with a matching finding.</source>
        <translation>Media {}. Ogni punto è la quota di esemplari di una partita con un rilievo corrispondente.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significato</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Misurato</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Measurements are of recipe version {shown}. Taught or set differently, and charted separately: version {others}.</source>
        <translation>Le misure sono della versione {shown} della ricetta. Addestrata o impostata diversamente, e tracciata a parte: versione {others}.</translation>
    </message>
    <message>
        <source>Measures blotchiness in even areas.</source>
        <translation>Misura la nuvolatura delle aree uniformi.</translation>
    </message>
    <message>
        <source>Measures how far each ink&apos;s plate is displaced from the others.</source>
        <translation>Misura lo spostamento della lastra di ogni inchiostro rispetto alle altre.</translation>
    </message>
    <message>
        <source>Measures soft stains and tape.</source>
        <translation>Misura le macchie sfumate e il nastro adesivo.</translation>
    </message>
    <message>
        <source>Measures the colour of each ink.</source>
        <translation>Misura il colore di ogni inchiostro.</translation>
    </message>
    <message>
        <source>Measures the colour of the whole unit.</source>
        <translation>Misura il colore dell&apos;intero esemplare.</translation>
    </message>
    <message>
        <source>Measures the sharpness of fine lines.</source>
        <translation>Misura la nitidezza delle linee sottili.</translation>
    </message>
    <message>
        <source>Measures the unit&apos;s size, margins and edges.</source>
        <translation>Misura dimensioni, margini e bordi dell&apos;esemplare.</translation>
    </message>
    <message>
        <source>Measures whether each plate printed too weakly or too heavily.</source>
        <translation>Misura se una lastra ha stampato troppo debole o troppo carica.</translation>
    </message>
    <message>
        <source>Measuring the smallest defects found</source>
        <translation>Misura dei più piccoli difetti rilevabili</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Misurazione…</translation>
    </message>
    <message>
        <source>Mildest: the margin.</source>
        <translation>La meno severa: il margine.</translation>
    </message>
    <message>
        <source>Minimum grade</source>
        <translation>Grado minimo</translation>
    </message>
    <message>
        <source>Minor</source>
        <comment>narrow button</comment>
        <translation>Minore</translation>
    </message>
    <message>
        <source>Minor defects</source>
        <translation>Difetti minori</translation>
    </message>
    <message>
        <source>Missed defects now found: {:,}.</source>
        <translation>Difetti sfuggiti e ora trovati: {:,}.</translation>
    </message>
    <message>
        <source>Missing paper</source>
        <translation>Carta mancante</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>Altre azioni</translation>
    </message>
    <message>
        <source>More for this batch</source>
        <translation>Altro per questa partita</translation>
    </message>
    <message>
        <source>More for this unit</source>
        <translation>Altro per questo esemplare</translation>
    </message>
    <message>
        <source>Most of a zone differs from the expected print by {value:.1f} levels or more (limit {upper_limit:.1f}).</source>
        <translation>Gran parte di una zona differisce dalla stampa attesa di almeno {value:.1f} livelli (limite {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>Mottle</source>
        <translation>Nuvolatura</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>NOT RELEASED</source>
        <translation>NON RILASCIATO</translation>
    </message>
    <message>
        <source>NOT RELEASED: no supervisor has signed yet.</source>
        <translation>NON RILASCIATO: nessun supervisore ha ancora firmato.</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>GPU NVIDIA</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Name two units: the one with the front and the one with the back.</source>
        <translation>Indicare due esemplari: quello con il fronte e quello con il retro.</translation>
    </message>
    <message>
        <source>Near {:g} mm across, {:g} mm down</source>
        <translation>Vicino a {:g} mm da sinistra, {:g} mm dall&apos;alto</translation>
    </message>
    <message>
        <source>Needed to lower a major or critical finding</source>
        <translation>Necessario per declassare un rilievo maggiore o critico</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>New baseline</source>
        <translation>Nuovo riferimento</translation>
    </message>
    <message>
        <source>New batch</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>New batches get version {} until it is approved.</source>
        <translation>Fino all&apos;approvazione, le nuove partite usano la versione {}.</translation>
    </message>
    <message>
        <source>New batches take a smaller sample for {} defects. Approve it only while production is at a steady rate.</source>
        <translation>Le nuove partite usano un campione più piccolo per la classe «{}». Approvare solo se la produzione è regolare.</translation>
    </message>
    <message>
        <source>New batch…</source>
        <translation>Nuova partita…</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>Nuovo soggetto</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Nuovo campo</translation>
    </message>
    <message>
        <source>New recovery code</source>
        <translation>Nuovo codice di ripristino</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>Nuovo codice di ripristino…</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nuova area di lavoro…</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Più recenti</translation>
    </message>
    <message>
        <source>Newer page</source>
        <translation>Pagina più recente</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Prima i più recenti</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Next filter</source>
        <translation>Filtro successivo</translation>
    </message>
    <message>
        <source>Next sheet</source>
        <translation>Foglio successivo</translation>
    </message>
    <message>
        <source>Next to review</source>
        <translation>Prossimo da valutare</translation>
    </message>
    <message>
        <source>No GPU is found. It needs an NVIDIA driver and torch&apos;s CUDA build.</source>
        <translation>Nessuna GPU trovata. Servono un driver NVIDIA e la versione CUDA di torch.</translation>
    </message>
    <message>
        <source>No area was examined</source>
        <translation>Nessuna area esaminata</translation>
    </message>
    <message>
        <source>No area was ignored.</source>
        <translation>Nessuna area è stata ignorata.</translation>
    </message>
    <message>
        <source>No batch matches. Change the search.</source>
        <translation>Nessuna partita corrisponde. Modificare la ricerca.</translation>
    </message>
    <message>
        <source>No batch opens until a version is approved.</source>
        <translation>Nessuna partita si apre finché non è approvata una versione.</translation>
    </message>
    <message>
        <source>No batch to sign</source>
        <translation>Nessuna partita da firmare</translation>
    </message>
    <message>
        <source>No batch was opened from {}. {}</source>
        <translation>Nessuna partita è stata aperta da {}. {}</translation>
    </message>
    <message>
        <source>No batch yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
    <message>
        <source>No batches</source>
        <translation>Nessuna partita</translation>
    </message>
    <message>
        <source>No bite or false alarm has been reviewed on the {side} of {design}. Teach without reviewed units.</source>
        <translation>Sul {side} di {design} non sono stati valutati né lacune né falsi allarmi. Addestrare senza esemplari valutati.</translation>
    </message>
    <message>
        <source>No check yet</source>
        <translation>Ancora nessuna verifica</translation>
    </message>
    <message>
        <source>No conflict between units was found.</source>
        <translation>Non è stato trovato alcun conflitto tra esemplari.</translation>
    </message>
    <message>
        <source>No content is checked.</source>
        <translation>Nessun contenuto viene controllato.</translation>
    </message>
    <message>
        <source>No defect</source>
        <translation>Nessun difetto</translation>
    </message>
    <message>
        <source>No defect is found in an ignored area. Every report lists it.</source>
        <translation>In un&apos;area ignorata non si rileva alcun difetto. Ogni rapporto la elenca.</translation>
    </message>
    <message>
        <source>No defect matches</source>
        <translation>Nessun difetto corrisponde</translation>
    </message>
    <message>
        <source>No defect was confirmed.</source>
        <translation>Nessun difetto è stato confermato.</translation>
    </message>
    <message>
        <source>No design has been taught</source>
        <translation>Nessun soggetto è stato addestrato</translation>
    </message>
    <message>
        <source>No difference from the artwork was confirmed.</source>
        <translation>Nessuna differenza dall&apos;esecutivo è stata confermata.</translation>
    </message>
    <message>
        <source>No difference from the samples was found.</source>
        <translation>Non è stata trovata alcuna differenza dai campioni.</translation>
    </message>
    <message>
        <source>No difference was confirmed, but the supervisor rejected the first article.</source>
        <translation>Nessuna differenza è stata confermata, ma il supervisore ha rifiutato il primo articolo.</translation>
    </message>
    <message>
        <source>No entry matches. Try another batch or person.</source>
        <translation>Nessuna voce corrisponde. Provare un&apos;altra partita o persona.</translation>
    </message>
    <message>
        <source>No error has been logged on this computer.</source>
        <translation>Su questo computer non è stato registrato alcun errore.</translation>
    </message>
    <message numerus="yes">
        <source>No field was read on {n:,} scan judged by eye.</source>
        <comment>No field was read on {n:,} scans judged by eye.</comment>
        <translation>
            <numerusform>Nessun campo è stato letto su {n:,} scansione giudicata a vista.</numerusform>
            <numerusform>Nessun campo è stato letto su {n:,} scansioni giudicate a vista.</numerusform>
        </translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Nessun rilievo</translation>
    </message>
    <message>
        <source>No finding is decided yet.</source>
        <translation>Nessun rilievo è ancora stato deciso.</translation>
    </message>
    <message>
        <source>No history yet</source>
        <translation>Ancora nessuno storico</translation>
    </message>
    <message>
        <source>No image was found in {searched_paths}. Choose a folder that holds scans.</source>
        <translation>Nessuna immagine trovata in {searched_paths}. Scegliere una cartella con scansioni.</translation>
    </message>
    <message>
        <source>No index is given, as it needs {} sheets or loose units.</source>
        <translation>Nessun indice è riportato, perché servono {} fogli o esemplari sciolti.</translation>
    </message>
    <message>
        <source>No inspected unit has this whole value.</source>
        <translation>Nessun esemplare ispezionato ha esattamente questo valore.</translation>
    </message>
    <message>
        <source>No layer or ink is switched off.</source>
        <translation>Nessun livello o inchiostro è disattivato.</translation>
    </message>
    <message>
        <source>No limits yet</source>
        <translation>Ancora senza limiti</translation>
    </message>
    <message>
        <source>No lot has been decided yet.</source>
        <translation>Nessun lotto è ancora stato deciso.</translation>
    </message>
    <message>
        <source>No lot of this design is accepted until you record corrective action.</source>
        <translation>Nessun lotto di questo soggetto viene accettato finché non si registra un&apos;azione correttiva.</translation>
    </message>
    <message>
        <source>No matching batch has recipe version {version}.</source>
        <translation>Nessuna partita corrispondente ha la versione {version} della ricetta.</translation>
    </message>
    <message>
        <source>No measurements are stored for these batches.</source>
        <translation>Per queste partite non ci sono misure memorizzate.</translation>
    </message>
    <message>
        <source>No outline</source>
        <translation>Nessun contorno</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Nessuna immagine</translation>
    </message>
    <message>
        <source>No result differs.</source>
        <translation>Nessun risultato differisce.</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Ancora nessun esito</translation>
    </message>
    <message>
        <source>No row has all of the headings batch, design and lot_size.</source>
        <translation>Nessuna riga contiene tutte le intestazioni batch, design e lot_size.</translation>
    </message>
    <message>
        <source>No sample was left out.</source>
        <translation>Nessun campione è stato escluso.</translation>
    </message>
    <message>
        <source>No scan of the opposite side follows unit {unit}, so nothing shifts.</source>
        <translation>All&apos;esemplare {unit} non segue alcuna scansione del lato opposto, quindi nulla si sposta.</translation>
    </message>
    <message>
        <source>No single batch is named like &apos;{}&apos;. Choose one from the list.</source>
        <translation>«{}» non identifica una sola partita. Sceglierne una dall&apos;elenco.</translation>
    </message>
    <message>
        <source>No size was found 9 times in 10</source>
        <translation>Nessuna dimensione trovata 9 volte su 10</translation>
    </message>
    <message>
        <source>No stored batch was replayed.</source>
        <translation>Nessuna partita memorizzata è stata simulata.</translation>
    </message>
    <message>
        <source>No such file waits in {name}. It may have been inspected.</source>
        <translation>Nessun file del genere è in attesa in {name}. Potrebbe essere già stato ispezionato.</translation>
    </message>
    <message>
        <source>No supervisor has signed this report.</source>
        <translation>Nessun supervisore ha firmato questo rapporto.</translation>
    </message>
    <message>
        <source>No unit has been compared with the artwork yet.</source>
        <translation>Nessun esemplare è ancora stato confrontato con l&apos;esecutivo.</translation>
    </message>
    <message>
        <source>No units were inspected in these batches.</source>
        <translation>In queste partite non è stato ispezionato alcun esemplare.</translation>
    </message>
    <message>
        <source>No {}</source>
        <translation>Manca il {}</translation>
    </message>
    <message>
        <source>No.</source>
        <comment>number</comment>
        <translation>N.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rumore</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>None held out</source>
        <translation>Nessuno riservato</translation>
    </message>
    <message>
        <source>None here. Any decision but a plain confirmation is listed as an override.</source>
        <translation>Nessuno. Ogni decisione diversa da una semplice conferma è elencata come intervento.</translation>
    </message>
    <message>
        <source>None is accepted</source>
        <translation>Nessuno è ammesso</translation>
    </message>
    <message>
        <source>None is set.</source>
        <translation>Nessuna impostata.</translation>
    </message>
    <message>
        <source>None is stored.</source>
        <translation>Nessuno memorizzato.</translation>
    </message>
    <message>
        <source>None of these files can be read as a scan. {file}: {cause}</source>
        <translation>Nessuno di questi file è leggibile come scansione. {file}: {cause}</translation>
    </message>
    <message>
        <source>None of those files can be reached from this computer. Put them back, resume at the computer where they were handed in, or give them up.</source>
        <translation>Nessuno di quei file è raggiungibile da questo computer. Rimetterli al loro posto, riprendere dal computer in cui sono stati consegnati, oppure escluderli.</translation>
    </message>
    <message>
        <source>None was recorded.</source>
        <translation>Non registrato.</translation>
    </message>
    <message>
        <source>None, so a fault that all samples share goes unnoticed.</source>
        <translation>Nessuno, quindi un difetto comune a tutti i campioni passa inosservato.</translation>
    </message>
    <message>
        <source>None: the batch is {}. This draft releases nothing.</source>
        <translation>Nessuna: la partita è {}. Questa bozza non rilascia nulla.</translation>
    </message>
    <message>
        <source>None: the trimmed page</source>
        <translation>Nessuno: la pagina rifilata</translation>
    </message>
    <message>
        <source>Normal variation of the print or the paper</source>
        <translation>Normale variazione della stampa o della carta</translation>
    </message>
    <message>
        <source>Not a bite</source>
        <translation>Non è una lacuna</translation>
    </message>
    <message>
        <source>Not checked: {}.</source>
        <translation>Non controllato: {}.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Non confrontato</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Non conteggiato</translation>
    </message>
    <message>
        <source>Not counted, as they await review: {:,}</source>
        <translation>Non conteggiati, perché da valutare: {:,}</translation>
    </message>
    <message>
        <source>Not every picture is shown yet. Wait for them.</source>
        <translation>Non tutte le immagini sono ancora visibili. Attendere.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Non misurato</translation>
    </message>
    <message>
        <source>Not on the map, as they have no contour: {:,}.</source>
        <translation>Non sulla mappa, perché senza contorno: {:,}.</translation>
    </message>
    <message>
        <source>Not released</source>
        <translation>Non rilasciato</translation>
    </message>
    <message>
        <source>Not reliable</source>
        <translation>Non affidabile</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non ancora salvato</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Non indicato</translation>
    </message>
    <message>
        <source>Not yet reviewed</source>
        <translation>Non ancora valutato</translation>
    </message>
    <message>
        <source>Nothing is looked for there.</source>
        <translation>Lì non si cerca nulla.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nessun risultato.</translation>
    </message>
    <message>
        <source>Nothing of this kind</source>
        <translation>Niente di questo tipo</translation>
    </message>
    <message>
        <source>Nothing was captured.</source>
        <translation>Non è stato acquisito nulla.</translation>
    </message>
    <message>
        <source>Nothing was overridden.</source>
        <translation>Non ci sono stati interventi.</translation>
    </message>
    <message>
        <source>Now uninspectable: {:,}.</source>
        <translation>Ora non ispezionabili: {:,}.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Of good units. It may well be {:.0%}</source>
        <translation>Dei buoni; forse fino al {:.0%}</translation>
    </message>
    <message>
        <source>Of its several columns, exactly one must have the heading &apos;{column}&apos;.</source>
        <translation>Delle sue colonne, esattamente una deve avere l&apos;intestazione «{column}».</translation>
    </message>
    <message>
        <source>Of n units, up to Ac may be defective. From Re, the lot is rejected.</source>
        <translation>Su n esemplari, fino ad Ac possono essere difettosi. Da Re in su, il lotto è rifiutato.</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Meno recenti</translation>
    </message>
    <message>
        <source>Older page</source>
        <translation>Pagina meno recente</translation>
    </message>
    <message>
        <source>On sheets, this moves the whole scan. It can be undone.</source>
        <translation>Sui fogli, sposta l&apos;intera scansione. Si può annullare.</translation>
    </message>
    <message>
        <source>On the back:</source>
        <translation>Sul retro:</translation>
    </message>
    <message>
        <source>On the first sheet, drag a box around one unit, as it will be cut.</source>
        <translation>Sul primo foglio, tracciare un riquadro attorno a un esemplare, come verrà tagliato.</translation>
    </message>
    <message>
        <source>On the {}, the cut&apos;s limit was set to {:g} mm.</source>
        <translation>Sul {}, il limite del taglio è stato impostato a {:g} mm.</translation>
    </message>
    <message>
        <source>On the {}: {}</source>
        <translation>Sul {}: {}</translation>
    </message>
    <message>
        <source>Once a batch is inspected and reviewed, its defects can be traced here.</source>
        <translation>Quando una partita è ispezionata e valutata, i suoi difetti si possono rintracciare qui.</translation>
    </message>
    <message>
        <source>One file with the records, scans, recipes and reports. Work can go on meanwhile. Keep it on another disk.</source>
        <translation>Un solo file con registrazioni, scansioni, ricette e rapporti. Nel frattempo si può lavorare. Conservarlo su un altro disco.</translation>
    </message>
    <message>
        <source>One person both reviews and signs</source>
        <translation>Una sola persona valuta e firma</translation>
    </message>
    <message>
        <source>One unit</source>
        <translation>Un esemplare</translation>
    </message>
    <message>
        <source>One-person working</source>
        <translation>Operatore unico</translation>
    </message>
    <message>
        <source>Only the latest {n:,} sheets or loose units are charted.</source>
        <translation>Sono tracciati solo gli ultimi {n:,} fogli o esemplari sciolti.</translation>
    </message>
    <message>
        <source>Only this unit</source>
        <translation>Solo questo esemplare</translation>
    </message>
    <message>
        <source>Only {account_name} holds the works&apos; signing key, and it would be lost. They must first set another supervisor&apos;s password. Otherwise, replace the key under Settings, or with &apos;qc-desktop works --replace-key&apos;.</source>
        <translation>Solo {account_name} possiede la chiave di firma dello stabilimento, che andrebbe persa. Deve prima impostare la password di un altro supervisore. Altrimenti sostituire la chiave in Impostazioni o con «qc-desktop works --replace-key».</translation>
    </message>
    <message>
        <source>Only {usable_count} samples are usable, which is too few. {count} were left out, such as {sample}: {message}</source>
        <translation>Solo {usable_count} campioni sono utilizzabili: troppo pochi. Ne sono stati esclusi {count}, ad esempio {sample}: {message}</translation>
    </message>
    <message>
        <source>Only {value:.0f}% of the usual detail is printed (limit {lower_limit:.0f}%).</source>
        <translation>È stampato solo il {value:.0f}% del dettaglio abituale (limite {lower_limit:.0f}%).</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacità</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>Apri un&apos;area di lavoro</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>Apri un&apos;area di lavoro…</translation>
    </message>
    <message>
        <source>Open another workspace…</source>
        <translation>Apri un&apos;altra area di lavoro…</translation>
    </message>
    <message>
        <source>Open batch</source>
        <translation>Apri partita</translation>
    </message>
    <message>
        <source>Open batches from orders</source>
        <translation>Apri partite dagli ordini</translation>
    </message>
    <message>
        <source>Open it as it was left</source>
        <translation>Apri com&apos;era rimasta</translation>
    </message>
    <message>
        <source>Open its unit</source>
        <translation>Apri il suo esemplare</translation>
    </message>
    <message>
        <source>Open the unit</source>
        <translation>Apri l&apos;esemplare</translation>
    </message>
    <message>
        <source>Open.</source>
        <translation>Aperto.</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>Aperta</translation>
    </message>
    <message>
        <source>Opening the camera…</source>
        <translation>Apertura della telecamera…</translation>
    </message>
    <message>
        <source>Opening the workspace…</source>
        <translation>Apertura dell&apos;area di lavoro…</translation>
    </message>
    <message>
        <source>Opens, inspects, reviews and submits batches.</source>
        <translation>Apre, ispeziona, valuta e presenta le partite.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativo</translation>
    </message>
    <message>
        <source>Optional, as name=value; name=value</source>
        <translation>Facoltativo, come nome=valore; nome=valore</translation>
    </message>
    <message>
        <source>Optional: FIRST..LAST</source>
        <translation>Facoltativo: PRIMO..ULTIMO</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Or let the scanner save into a hot folder: each result then appears.</source>
        <translation>Oppure far salvare lo scanner in una hot folder: ogni risultato compare subito.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Orders (*.csv *.txt)</source>
        <translation>Ordini (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Other print, also where it lies inside a zone C.</source>
        <translation>Il resto della stampa, anche all&apos;interno di una zona C.</translation>
    </message>
    <message>
        <source>Other reason</source>
        <translation>Altro motivo</translation>
    </message>
    <message>
        <source>Other side or scan</source>
        <translation>Altro lato o altra scansione</translation>
    </message>
    <message>
        <source>Other submissions of this lot</source>
        <translation>Altre presentazioni di questo lotto</translation>
    </message>
    <message>
        <source>Out of tolerance</source>
        <translation>Fuori tolleranza</translation>
    </message>
    <message>
        <source>Out of tolerance: {:,} of {:,} units</source>
        <translation>Fuori tolleranza: {:,} su {:,} esemplari</translation>
    </message>
    <message>
        <source>Out of tolerance: {}</source>
        <translation>Fuori tolleranza: {}</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Fuori</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>Interventi</translation>
    </message>
    <message>
        <source>Overrides ({})</source>
        <translation>Interventi ({})</translation>
    </message>
    <message>
        <source>Overrule</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>File PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Page {page} of the artwork {file} is empty, or all that it prints is switched off.</source>
        <translation>La pagina {page} dell&apos;esecutivo {file} è vuota, oppure tutto ciò che stampa è disattivato.</translation>
    </message>
    <message>
        <source>Page {}</source>
        <translation>Pagina {}</translation>
    </message>
    <message>
        <source>Page {} of {}</source>
        <translation>Pagina {} di {}</translation>
    </message>
    <message>
        <source>Page {}: {:.1f} x {:.1f} mm</source>
        <translation>Pagina {}: {:.1f} x {:.1f} mm</translation>
    </message>
    <message>
        <source>Pair front and back…</source>
        <translation>Abbina fronte e retro…</translation>
    </message>
    <message>
        <source>Pair the sides of unit {}</source>
        <translation>Abbina i lati dell&apos;esemplare {}</translation>
    </message>
    <message>
        <source>Paired a side that has a defect by hand</source>
        <translation>Abbinato a mano un lato con un difetto</translation>
    </message>
    <message>
        <source>Pair…</source>
        <translation>Abbina…</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Paper extends {value:.1f} mm beyond the cut (limit {upper_limit:.1f} mm).</source>
        <translation>La carta sporge di {value:.1f} mm oltre il taglio (limite {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>Paper is missing up to {value:.1f} mm from the edge (limit {upper_limit:.1f} mm).</source>
        <translation>Manca carta fino a {value:.1f} mm dal bordo (limite {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>Pareto by kind</source>
        <translation>Pareto per tipo</translation>
    </message>
    <message>
        <source>Part them: they are of two units</source>
        <translation>Separali: sono di due esemplari</translation>
    </message>
    <message numerus="yes">
        <source>Passed over {n:,} file of other batches.</source>
        <comment>Passed over {n:,} files of other batches.</comment>
        <translation>
            <numerusform>Ignorato {n:,} file di altre partite.</numerusform>
            <numerusform>Ignorati {n:,} file di altre partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over {n:,} file that cannot be scans.</source>
        <comment>Passed over {n:,} files that cannot be scans.</comment>
        <translation>
            <numerusform>Ignorato {n:,} file che non può essere una scansione.</numerusform>
            <numerusform>Ignorati {n:,} file che non possono essere scansioni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over, as they are not scans: {:,}.</source>
        <translation>Ignorati, perché non sono scansioni: {:,}.</translation>
    </message>
    <message>
        <source>Passed over: scans that other batches had read from this hot folder.</source>
        <translation>Ignorate: scansioni che altre partite avevano letto da questa hot folder.</translation>
    </message>
    <message>
        <source>Passes up to (Ac)</source>
        <translation>Passa fino a (Ac)</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Password</translation>
    </message>
    <message>
        <source>Password again</source>
        <translation>Ripeti la password</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.tif *.tiff *.bmp *.webp)</source>
        <translation>Immagini (*.png *.jpg *.jpeg *.tif *.tiff *.bmp *.webp)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Places belong to one design. Name a design or a batch.</source>
        <translation>I punti riguardano un solo soggetto. Indicare un soggetto o una partita.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Plate {number} has become {change} stronger over {span}.</source>
        <translation>La lastra {number} è diventata più intensa di {change} nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has become {change} weaker over {span}.</source>
        <translation>La lastra {number} è diventata più debole di {change} nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} out of register over {span}.</source>
        <translation>La lastra {number} è andata fuori registro di {change} nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} to the left over {span}.</source>
        <translation>La lastra {number} si è spostata di {change} a sinistra nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} to the right over {span}.</source>
        <translation>La lastra {number} si è spostata di {change} a destra nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} towards the bottom over {span}.</source>
        <translation>La lastra {number} si è spostata di {change} verso il basso nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} has moved {change} towards the top over {span}.</source>
        <translation>La lastra {number} si è spostata di {change} verso l&apos;alto nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register (limit {upper_limit:.2f} mm).</source>
        <translation>La lastra {number} è fuori registro di {value:.2f} mm (limite {upper_limit:.2f} mm).</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register downwards (limit {upper_limit:.2f} mm either way).</source>
        <translation>La lastra {number} è fuori registro di {value:.2f} mm verso il basso (limite {upper_limit:.2f} mm nei due sensi).</translation>
    </message>
    <message>
        <source>Plate {number} is {value:.2f} mm out of register to the right (limit {upper_limit:.2f} mm either way).</source>
        <translation>La lastra {number} è fuori registro di {value:.2f} mm verso destra (limite {upper_limit:.2f} mm nei due sensi).</translation>
    </message>
    <message>
        <source>Plate {number} prints at {value:.0f}% of its usual strength (limits {lower_limit:.0f}% to {upper_limit:.0f}%).</source>
        <translation>La lastra {number} stampa al {value:.0f}% dell&apos;intensità abituale (limiti da {lower_limit:.0f}% a {upper_limit:.0f}%).</translation>
    </message>
    <message>
        <source>Plate {}</source>
        <translation>Lastra {}</translation>
    </message>
    <message>
        <source>Plate {} offset downwards</source>
        <translation>Scostamento lastra {} verso il basso</translation>
    </message>
    <message>
        <source>Plate {} offset to the right</source>
        <translation>Scostamento lastra {} verso destra</translation>
    </message>
    <message>
        <source>Plate {} register</source>
        <translation>Registro lastra {}</translation>
    </message>
    <message>
        <source>Plate {} strength</source>
        <translation>Intensità lastra {}</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Position step</source>
        <translation>Passo per posizione</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Preparazione del rapporto…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preset</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Macchina</translation>
    </message>
    <message>
        <source>Press a number, or type a reason. The signer sees it with the image.</source>
        <translation>Premere un numero o digitare un motivo. Chi firma lo vede insieme all&apos;immagine.</translation>
    </message>
    <message>
        <source>Press and shift</source>
        <translation>Macchina e turno</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Previous sheet</source>
        <translation>Foglio precedente</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Stampato</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Stampa in corso</translation>
    </message>
    <message>
        <source>Printing specimen labels</source>
        <translation>Stampa delle etichette di prova</translation>
    </message>
    <message>
        <source>Printing specimen notes</source>
        <translation>Stampa delle banconote di prova</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Si stampa</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Process capability</source>
        <translation>Capacità di processo</translation>
    </message>
    <message>
        <source>Process control</source>
        <translation>Controllo di processo</translation>
    </message>
    <message>
        <source>Proposed as {}</source>
        <translation>Proposto come {}</translation>
    </message>
    <message>
        <source>Pull {:,} units at random, scan them, and drop the scans here</source>
        <translation>Prelevare a caso {:,} esemplari, scansionarli e trascinare qui le scansioni</translation>
    </message>
    <message>
        <source>Pull {:,} units at random.</source>
        <translation>Prelevare a caso {:,} esemplari.</translation>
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
        <translation>QC_DEVICE è {name!r} e ha la precedenza. Rimuovere la variabile.</translation>
    </message>
    <message>
        <source>QC_DEVICE is {name!r}. Set it to cpu or cuda, or unset it.</source>
        <translation>QC_DEVICE è {name!r}. Impostarla su cpu o cuda, oppure rimuoverla.</translation>
    </message>
    <message>
        <source>QC_PRECISION is {name!r}. Set it to float32 or bfloat16, or unset it.</source>
        <translation>QC_PRECISION è {name!r}. Impostarla su float32 o bfloat16, oppure rimuoverla.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Coda</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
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
        <translation>Punteggio RIAD</translation>
    </message>
    <message>
        <source>ROC of {}</source>
        <translation>ROC di {}</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Classifiche</translation>
    </message>
    <message>
        <source>Rankings, last month</source>
        <translation>Classifiche, mese scorso</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>values</comment>
        <translation>Letti</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Letto</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Rileggi</translation>
    </message>
    <message>
        <source>Read only: {}.</source>
        <translation>Sola lettura: {}.</translation>
    </message>
    <message>
        <source>Reading the artwork</source>
        <translation>Lettura dell&apos;esecutivo</translation>
    </message>
    <message>
        <source>Reading the artwork…</source>
        <translation>Lettura dell&apos;esecutivo…</translation>
    </message>
    <message>
        <source>Reading the fields</source>
        <translation>Lettura dei campi</translation>
    </message>
    <message>
        <source>Reading the first sample…</source>
        <translation>Lettura del primo campione…</translation>
    </message>
    <message>
        <source>Reading the first scan…</source>
        <translation>Lettura della prima scansione…</translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <translation>Lettura dei campioni</translation>
    </message>
    <message>
        <source>Reading {}…</source>
        <translation>Lettura di {}…</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Letture</translation>
    </message>
    <message>
        <source>Readings…</source>
        <translation>Letture…</translation>
    </message>
    <message>
        <source>Reads the barcodes listed under Content, if any.</source>
        <translation>Legge gli eventuali codici a barre elencati in Contenuto.</translation>
    </message>
    <message>
        <source>Reads the text fields listed under Content, if any.</source>
        <translation>Legge gli eventuali campi di testo elencati in Contenuto.</translation>
    </message>
    <message>
        <source>Reads, verifies and exports. Changes nothing.</source>
        <translation>Legge, verifica ed esporta. Non modifica nulla.</translation>
    </message>
    <message>
        <source>Ready to submit as {}.</source>
        <translation>Pronta da presentare con esito «{}».</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Reason: {}</source>
        <translation>Motivo: {}</translation>
    </message>
    <message>
        <source>Recipe version</source>
        <translation>Versione della ricetta</translation>
    </message>
    <message>
        <source>Recipe version {}</source>
        <translation>Ricetta versione {}</translation>
    </message>
    <message>
        <source>Recipe version {}, {}</source>
        <translation>Ricetta versione {}, {}</translation>
    </message>
    <message>
        <source>Recipes (*.zip)</source>
        <translation>Ricette (*.zip)</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Ricostruzione</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registra</translation>
    </message>
    <message>
        <source>Record corrective action</source>
        <translation>Registra un&apos;azione correttiva</translation>
    </message>
    <message>
        <source>Record corrective action…</source>
        <translation>Registra un&apos;azione correttiva…</translation>
    </message>
    <message>
        <source>Recording the samples</source>
        <translation>Registrazione dei campioni</translation>
    </message>
    <message>
        <source>Records are never deleted.</source>
        <translation>Le registrazioni non vengono mai eliminate.</translation>
    </message>
    <message>
        <source>Records verified</source>
        <translation>Registrazioni verificate</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Codice di ripristino</translation>
    </message>
    <message>
        <source>Recurs {} times: decide all…</source>
        <translation>Ricorre {} volte: decidi tutti…</translation>
    </message>
    <message>
        <source>Reduced inspection needs {lots_before_reduced} lots accepted in a row for {severity} defects under normal inspection.</source>
        <translation>Il collaudo ridotto richiede {lots_before_reduced} lotti consecutivi accettati per la classe «{severity}» in collaudo ordinario.</translation>
    </message>
    <message>
        <source>Reinspection no longer raises a {severity} {kind}</source>
        <translation>La reispezione non segnala più: {kind} ({severity})</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>Riattiva</translation>
    </message>
    <message>
        <source>Reinstate {}</source>
        <translation>Riattiva {}</translation>
    </message>
    <message>
        <source>Reinstate…</source>
        <translation>Riattiva…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Reject this difference?</source>
        <translation>Rifiutare questa differenza?</translation>
    </message>
    <message>
        <source>Rejected since the last switch</source>
        <translation>Rifiutati dall&apos;ultima commutazione</translation>
    </message>
    <message>
        <source>Rejected, concession</source>
        <translation>Rifiutato, in deroga</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rifiuta…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Rename {}</source>
        <translation>Rinomina {}</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Riapri</translation>
    </message>
    <message>
        <source>Reopen as a new revision…</source>
        <translation>Riapri come nuova revisione…</translation>
    </message>
    <message>
        <source>Reopen batch {}</source>
        <translation>Riapri la partita {}</translation>
    </message>
    <message>
        <source>Reopen the screening…</source>
        <translation>Riapri lo screening…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Replace the key…</source>
        <translation>Cambia chiave…</translation>
    </message>
    <message>
        <source>Replace the signing key</source>
        <translation>Sostituisci la chiave di firma</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Simulazione</translation>
    </message>
    <message>
        <source>Replay and approve…</source>
        <translation>Simula e approva…</translation>
    </message>
    <message>
        <source>Replay of version {} of {}</source>
        <translation>Simulazione della versione {} di {}</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Simulazione in corso</translation>
    </message>
    <message>
        <source>Replay…</source>
        <translation>Simula…</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapporto</translation>
    </message>
    <message>
        <source>Report folder</source>
        <translation>Cartella dei rapporti</translation>
    </message>
    <message>
        <source>Report language</source>
        <translation>Lingua dei rapporti</translation>
    </message>
    <message>
        <source>Report number</source>
        <translation>Numero del rapporto</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapporti</translation>
    </message>
    <message>
        <source>Reports that are already signed keep their language.</source>
        <translation>I rapporti già firmati mantengono la loro lingua.</translation>
    </message>
    <message>
        <source>Reports will say so. Otherwise nobody signs a batch that they reviewed.</source>
        <translation>I rapporti lo dichiareranno. Altrimenti nessuno firma una partita che ha valutato.</translation>
    </message>
    <message>
        <source>Rescanned</source>
        <translation>Riscansionato</translation>
    </message>
    <message>
        <source>Rescanned.</source>
        <translation>Riscansionato.</translation>
    </message>
    <message>
        <source>Rescan…</source>
        <translation>Riscansiona…</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Risoluzione</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Ripristina questa versione…</translation>
    </message>
    <message>
        <source>Restore version {}</source>
        <translation>Ripristina la versione {}</translation>
    </message>
    <message>
        <source>Resubmit lot {}</source>
        <translation>Ripresenta il lotto {}</translation>
    </message>
    <message>
        <source>Resubmit the lot as a new batch.</source>
        <translation>Ripresentare il lotto come nuova partita.</translation>
    </message>
    <message>
        <source>Resubmit…</source>
        <translation>Ripresenta…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Ritira</translation>
    </message>
    <message>
        <source>Retire {}</source>
        <translation>Ritira {}</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Ritira…</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Riporta</translation>
    </message>
    <message>
        <source>Return batch {} to review</source>
        <translation>Riporta la partita {} in valutazione</translation>
    </message>
    <message>
        <source>Return to normal inspection</source>
        <translation>Torna al collaudo ordinario</translation>
    </message>
    <message>
        <source>Return to normal inspection…</source>
        <translation>Torna al collaudo ordinario…</translation>
    </message>
    <message>
        <source>Return to review…</source>
        <translation>Riporta in valutazione…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Review differences…</source>
        <translation>Valuta le differenze…</translation>
    </message>
    <message>
        <source>Reviewed good units: {unit_count}. That is enough to teach again with this print&apos;s own variation, and to measure the false alarms.</source>
        <translation>Esemplari buoni valutati: {unit_count}. Bastano per riaddestrare con la variabilità propria di questa stampa e misurare i falsi allarmi.</translation>
    </message>
    <message>
        <source>Reviewed units (optional)</source>
        <translation>Esemplari valutati (facoltativi)</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Valutatore</translation>
    </message>
    <message>
        <source>Revision {revision} was signed in {language}, and keeps that language. For another, reopen the batch, set the customer&apos;s language and sign again.</source>
        <translation>La revisione {revision} è stata firmata in «{language}» e mantiene quella lingua. Per un&apos;altra, riaprire la partita, impostare la lingua del cliente e firmare di nuovo.</translation>
    </message>
    <message>
        <source>Revision {}</source>
        <translation>Revisione {}</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>Trascina col destro</translation>
    </message>
    <message>
        <source>Right margin</source>
        <translation>Margine destro</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Ruolo</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotazione</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>Riga {row}, colonna {column}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}, {side}: {kind} at the same place on {sheet_count} sheets ({units}). Likely a plate or blanket fault.</source>
        <translation>Riga {row}, colonna {column}, {side}: {kind} nello stesso punto su {sheet_count} fogli ({units}). Probabile difetto della lastra o del caucciù.</translation>
    </message>
    <message>
        <source>Row {}, column {}</source>
        <translation>Riga {}, colonna {}</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>SUPERSEDED</source>
        <translation>SUPERATO</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Campioni</translation>
    </message>
    <message>
        <source>Samples…</source>
        <translation>Campioni…</translation>
    </message>
    <message>
        <source>Sampling plan</source>
        <translation>Piano di campionamento</translation>
    </message>
    <message>
        <source>Sampling plan: {standard}, single sampling, level {level}.</source>
        <translation>Piano di campionamento: {standard}, campionamento semplice, livello {level}.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Salva PDF…</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salva come PDF</translation>
    </message>
    <message>
        <source>Save as a draft</source>
        <translation>Salva come bozza</translation>
    </message>
    <message>
        <source>Save or discard your edits on the Designs page first.</source>
        <translation>Prima salvare o scartare le modifiche nella pagina Soggetti.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salva il rapporto</translation>
    </message>
    <message>
        <source>Save these filters</source>
        <translation>Salva questi filtri</translation>
    </message>
    <message>
        <source>Save these filters…</source>
        <translation>Salva questi filtri…</translation>
    </message>
    <message>
        <source>Saved {}.</source>
        <translation>Salvato {}.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvato.</translation>
    </message>
    <message>
        <source>Say what was done about the cause. Inspection then resumes tightened.</source>
        <translation>Indicare che cosa è stato fatto per la causa. Il collaudo riprende poi rinforzato.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>Scale across</source>
        <translation>Scala trasversale</translation>
    </message>
    <message>
        <source>Scale along</source>
        <translation>Scala longitudinale</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scansiona</translation>
    </message>
    <message>
        <source>Scan ({})</source>
        <translation>Scansiona ({})</translation>
    </message>
    <message>
        <source>Scan the good samples</source>
        <translation>Scansiona i campioni buoni</translation>
    </message>
    <message>
        <source>Scan the missing side…</source>
        <translation>Scansiona il lato mancante…</translation>
    </message>
    <message>
        <source>Scan the retained reference sheet, to measure it against the baseline.</source>
        <translation>Scansionare il foglio di riferimento conservato, per confrontarlo con la misura di riferimento.</translation>
    </message>
    <message>
        <source>Scan {}: {}</source>
        <translation>Scansione {}: {}</translation>
    </message>
    <message>
        <source>Scanned before, so they do not fill the sample, though their defects count: {}.</source>
        <translation>Già scansionati in precedenza: non completano il campione, ma i loro difetti contano: {}.</translation>
    </message>
    <message>
        <source>Scanned twice by mistake</source>
        <translation>Scansionato due volte per errore</translation>
    </message>
    <message>
        <source>Scanned units replayed: {:,}, from {}. Confirmed defects lost: {:,} of {:,}. False alarms removed: {:,}. New findings: {:,}.</source>
        <translation>Esemplari simulati: {:,}, da {}. Difetti confermati persi: {:,} su {:,}. Falsi allarmi eliminati: {:,}. Nuovi rilievi: {:,}.</translation>
    </message>
    <message>
        <source>Scanner or camera</source>
        <translation>Scanner o telecamera</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scansione in corso</translation>
    </message>
    <message>
        <source>Scanning with {} into {}…</source>
        <translation>Scansione con {} in {}…</translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Scansione…</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Scansioni</translation>
    </message>
    <message>
        <source>Scans are still arriving. Submit once they are in.</source>
        <translation>Ci sono ancora scansioni in arrivo. Presentare la partita quando sono arrivate.</translation>
    </message>
    <message>
        <source>Scans in {}: {:,}. The recipe will keep these settings.</source>
        <translation>Scansioni in {}: {:,}. La ricetta manterrà queste impostazioni.</translation>
    </message>
    <message>
        <source>Scans that needed attention</source>
        <translation>Scansioni che hanno richiesto attenzione</translation>
    </message>
    <message>
        <source>Scans…</source>
        <translation>Scansioni…</translation>
    </message>
    <message>
        <source>Scan…</source>
        <translation>Scansiona…</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Ambito</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Score (suspect from 1)</source>
        <translation>Punteggio (sospetto da 1)</translation>
    </message>
    <message>
        <source>Scored on {} in {}</source>
        <translation>Calcolato su {} in {}</translation>
    </message>
    <message>
        <source>Scores of the held-out samples</source>
        <translation>Punteggi dei campioni di verifica</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Screening</translation>
    </message>
    <message>
        <source>Screening report</source>
        <translation>Rapporto di screening</translation>
    </message>
    <message>
        <source>Screening {} of this lot found defects that are not counted here: {}</source>
        <translation>Lo screening {} di questo lotto ha trovato difetti qui non conteggiati: {}</translation>
    </message>
    <message>
        <source>See Conflicts.</source>
        <translation>Vedere Conflitti.</translation>
    </message>
    <message>
        <source>See Settings.</source>
        <translation>Vedere Impostazioni.</translation>
    </message>
    <message>
        <source>See it at work</source>
        <translation>Guardalo all&apos;opera</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensibilità</translation>
    </message>
    <message>
        <source>Separating the plates</source>
        <translation>Separazione delle lastre</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Numero di serie</translation>
    </message>
    <message>
        <source>Set it</source>
        <translation>Imposta</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Imposta password</translation>
    </message>
    <message>
        <source>Set password…</source>
        <translation>Imposta password…</translation>
    </message>
    <message>
        <source>Set the password of {}</source>
        <translation>Imposta la password di {}</translation>
    </message>
    <message>
        <source>Set-off</source>
        <translation>Controstampa</translation>
    </message>
    <message>
        <source>Setting the thresholds</source>
        <translation>Impostazione delle soglie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Risolvi</translation>
    </message>
    <message>
        <source>Settle all {:,} conflicts of this kind</source>
        <translation>Risolvi tutti i {:,} conflitti di questo tipo</translation>
    </message>
    <message>
        <source>Settle the conflict</source>
        <translation>Risolvi il conflitto</translation>
    </message>
    <message>
        <source>Settled a conflict: {message}</source>
        <translation>Risolto un conflitto: {message}</translation>
    </message>
    <message>
        <source>Settled by {person}: {reason}</source>
        <translation>Risolto da {person}: {reason}</translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation>Risolvi…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Ombreggiatura</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Share of units affected</source>
        <translation>Quota di esemplari interessati</translation>
    </message>
    <message>
        <source>Sharpness</source>
        <translation>Nitidezza</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>Sheet map</source>
        <translation>Mappa del foglio</translation>
    </message>
    <message>
        <source>Sheet {}</source>
        <translation>Foglio {}</translation>
    </message>
    <message>
        <source>Sheets have {row_count} rows and {column_count} columns.</source>
        <translation>I fogli hanno {row_count} righe e {column_count} colonne.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Show in its unit</source>
        <translation>Mostra nell&apos;esemplare</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Mostra la carta</translation>
    </message>
    <message>
        <source>Show the error log</source>
        <translation>Mostra il log degli errori</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>Mostra il successivo</translation>
    </message>
    <message>
        <source>Shows whether the works signed this report, and that it is unaltered.</source>
        <translation>Indica se lo stabilimento ha firmato questo rapporto e se è inalterato.</translation>
    </message>
    <message>
        <source>Side missing</source>
        <translation>Lato mancante</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Sign batch {}</source>
        <translation>Firma la partita {}</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Accedi</translation>
    </message>
    <message>
        <source>Sign in anyway</source>
        <translation>Accedi comunque</translation>
    </message>
    <message>
        <source>Sign in to QC Desktop</source>
        <translation>Accedi a QC Desktop</translation>
    </message>
    <message>
        <source>Sign, correct or abandon</source>
        <translation>Firma, correggi o abbandona</translation>
    </message>
    <message>
        <source>Signal: {}</source>
        <translation>Segnale: {}</translation>
    </message>
    <message>
        <source>Signals: {:,}</source>
        <translation>Segnali: {:,}</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Firme</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmato</translation>
    </message>
    <message>
        <source>Signed by {name} on {time}.</source>
        <translation>Firmato da {name} il {time}.</translation>
    </message>
    <message>
        <source>Signing</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Signing freezes the batch and stores its report. A correction is a revision.</source>
        <translation>La firma blocca la partita e ne memorizza il rapporto. Una correzione è una revisione.</translation>
    </message>
    <message>
        <source>Signing needs an account</source>
        <translation>Per firmare serve un account</translation>
    </message>
    <message>
        <source>Signing needs an account. Create one under Settings, or with &apos;qc-desktop account add&apos;.</source>
        <translation>Per firmare serve un account. Crearlo in Impostazioni o con «qc-desktop account add».</translation>
    </message>
    <message>
        <source>Signing writes each report there, as PDF and JSON.</source>
        <translation>Alla firma, ogni rapporto vi viene scritto come PDF e JSON.</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Firma…</translation>
    </message>
    <message>
        <source>Simulating good units</source>
        <translation>Simulazione di esemplari buoni</translation>
    </message>
    <message>
        <source>Single sampling by {}. A batch keeps the plan that it opened with.</source>
        <translation>Campionamento semplice secondo {}. Una partita mantiene il piano con cui è stata aperta.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Fuori squadra</translation>
    </message>
    <message>
        <source>Smallest bite</source>
        <translation>Lacuna minima</translation>
    </message>
    <message>
        <source>Smallest bite found 9 times in 10: {diameter}.</source>
        <translation>Lacuna più piccola trovata 9 volte su 10: {diameter}.</translation>
    </message>
    <message>
        <source>Smallest defects that the recipe finds 9 times in 10 on the {side}, taught at {dpi:.0f} dpi: missing ink of {bite} and a spot of {spot}. Smaller or fainter ones may be missed.</source>
        <translation>Difetti più piccoli che la ricetta trova 9 volte su 10 sul {side}, addestrato a {dpi:.0f} dpi: lacuna {bite}, puntino {spot}. Quelli più piccoli o più deboli possono sfuggire.</translation>
    </message>
    <message>
        <source>Smallest spot</source>
        <translation>Puntino minimo</translation>
    </message>
    <message>
        <source>Smallest spot found 9 times in 10: {diameter}.</source>
        <translation>Puntino più piccolo trovato 9 volte su 10: {diameter}.</translation>
    </message>
    <message>
        <source>Software compared the scans with the artwork below, and a person decides on every difference that it finds. One confirmed difference of any size rejects.</source>
        <translation>Un software ha confrontato le scansioni con l&apos;esecutivo indicato sotto, e una persona decide su ogni differenza trovata. Una sola differenza confermata, di qualsiasi dimensione, comporta il rifiuto.</translation>
    </message>
    <message>
        <source>Software compared the scans with the expected print. Only defects that a person confirmed are counted.</source>
        <translation>Un software ha confrontato le scansioni con la stampa attesa. Contano solo i difetti confermati da una persona.</translation>
    </message>
    <message>
        <source>Software&apos;s verdict</source>
        <translation>Verdetto del software</translation>
    </message>
    <message>
        <source>Someone has decided on that since, so it cannot be undone. Decide it anew.</source>
        <translation>Nel frattempo qualcuno ha deciso in merito, quindi non si può annullare. Decidere di nuovo.</translation>
    </message>
    <message>
        <source>Something here looks like a unit, but shows no taught side. It may be another design, blank, cut off or badly misprinted.</source>
        <translation>Qui qualcosa sembra un esemplare, ma non mostra un lato addestrato. Può essere un altro soggetto, bianco, troncato o stampato molto male.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it with the details in {log_path}.</source>
        <translation>Si è verificato un errore imprevisto ({error_type}). Segnalarlo con i dettagli in {log_path}.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it with the details in {log_path}. Scan it again, or judge it by eye.</source>
        <translation>Si è verificato un errore imprevisto ({error_type}). Segnalarlo con i dettagli in {log_path}. Ripetere la scansione o giudicare a vista.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it.</source>
        <translation>Si è verificato un errore imprevisto ({error_type}). Si prega di segnalarlo.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong ({error_type}). Please report it. Scan it again, or judge it by eye.</source>
        <translation>Si è verificato un errore imprevisto ({error_type}). Si prega di segnalarlo. Ripetere la scansione o giudicare a vista.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Puntino</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Stabile</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Start with your own print</source>
        <translation>Inizia con i tuoi stampati</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Station check</source>
        <translation>Verifica della postazione</translation>
    </message>
    <message>
        <source>Station check…</source>
        <translation>Verifica della postazione…</translation>
    </message>
    <message>
        <source>Station {}</source>
        <translation>Postazione {}</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Still open.</source>
        <translation>Ancora aperto.</translation>
    </message>
    <message>
        <source>Still open: {}</source>
        <translation>Ancora aperto: {}</translation>
    </message>
    <message>
        <source>Still waiting.</source>
        <translation>Ancora in attesa.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Interrompi il monitoraggio</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Sospeso</translation>
    </message>
    <message>
        <source>Stopping after the pages in the device…</source>
        <translation>Arresto dopo le pagine nel dispositivo…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arresto…</translation>
    </message>
    <message>
        <source>Stored samples ({}) and reviewed good units ({})</source>
        <translation>Campioni memorizzati ({}) ed esemplari buoni valutati ({})</translation>
    </message>
    <message>
        <source>Stored, {}: {}</source>
        <translation>Memorizzato, {}: {}</translation>
    </message>
    <message>
        <source>Storing the samples</source>
        <translation>Memorizzazione dei campioni</translation>
    </message>
    <message>
        <source>Strictest: key text, numbers, codes and the main picture.</source>
        <translation>La più severa: testi chiave, numeri, codici, immagine.</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Presenta</translation>
    </message>
    <message>
        <source>Submit it first.</source>
        <translation>Prima presentarla.</translation>
    </message>
    <message>
        <source>Submit {}</source>
        <translation>Presenta {}</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Presentata</translation>
    </message>
    <message>
        <source>Submitted the batch, and attests that its sample was drawn at random.</source>
        <translation>Ha presentato la partita e attesta che il campione è stato prelevato in modo casuale.</translation>
    </message>
    <message>
        <source>Submitted the first article.</source>
        <translation>Ha presentato il primo articolo.</translation>
    </message>
    <message>
        <source>Submitted. It waits for a supervisor&apos;s signature.</source>
        <translation>Presentata. Attende la firma di un supervisore.</translation>
    </message>
    <message>
        <source>Submit…</source>
        <translation>Presenta…</translation>
    </message>
    <message>
        <source>Such as wrong text, a wrong code or missing paper</source>
        <translation>Ad es. testo o codice errato, o carta mancante</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Superato</translation>
    </message>
    <message>
        <source>Supervisor&apos;s disposition</source>
        <translation>Destinazione decisa dal supervisore</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Sospetto</translation>
    </message>
    <message>
        <source>Suspicious spots ({})</source>
        <translation>Punti sospetti ({})</translation>
    </message>
    <message>
        <source>Switch user…</source>
        <translation>Cambia utente…</translation>
    </message>
    <message>
        <source>Switched off: {names}.</source>
        <translation>Disattivati: {names}.</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Commutazione</translation>
    </message>
    <message>
        <source>TLS to the database {address} failed: {cause}. Enable TLS on the server, and add ?sslrootcert=FILE with its certificate to the address in database.json.</source>
        <translation>TLS verso il database {address} non riuscito: {cause}. Attivare TLS sul server e aggiungere ?sslrootcert=FILE con il suo certificato all&apos;indirizzo in database.json.</translation>
    </message>
    <message>
        <source>Take the unit out of view.</source>
        <translation>Togliere l&apos;esemplare dall&apos;inquadratura.</translation>
    </message>
    <message>
        <source>Take them from across the run, and look at each: a fault that all of them share is learned as normal.</source>
        <translation>Prelevarli da tutta la tiratura ed esaminarli uno a uno: un difetto comune a tutti viene appreso come normale.</translation>
    </message>
    <message>
        <source>Taught from</source>
        <translation>Addestrato da</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Addestra</translation>
    </message>
    <message>
        <source>Teach a design</source>
        <translation>Addestra un soggetto</translation>
    </message>
    <message>
        <source>Teach again after a change that alters the image.</source>
        <translation>Riaddestrare dopo una modifica che altera l&apos;immagine.</translation>
    </message>
    <message>
        <source>Teach again…</source>
        <translation>Riaddestra…</translation>
    </message>
    <message>
        <source>Teach from them…</source>
        <translation>Addestra con questi…</translation>
    </message>
    <message>
        <source>Teach it from scans of good samples, from the approved PDF, or from both. No defects, zones or settings are needed to begin.</source>
        <translation>Addestrarlo con scansioni di campioni buoni, con il PDF approvato o con entrambi. Per iniziare non servono difetti, zone o impostazioni.</translation>
    </message>
    <message>
        <source>Teach one from scans of good units, from its approved artwork, or from both.</source>
        <translation>Addestrarne uno con scansioni di esemplari buoni, con l&apos;esecutivo approvato o con entrambi.</translation>
    </message>
    <message>
        <source>Teach the back…</source>
        <translation>Addestra il retro…</translation>
    </message>
    <message>
        <source>Teach {}</source>
        <translation>Addestra {}</translation>
    </message>
    <message>
        <source>Teaching did not find these fields again: {lost_names}. Draw them anew.</source>
        <translation>L&apos;addestramento non ha ritrovato questi campi: {lost_names}. Ridisegnarli.</translation>
    </message>
    <message>
        <source>Teaching has stopped. {}</source>
        <translation>L&apos;addestramento si è interrotto. {}</translation>
    </message>
    <message>
        <source>Teaching needs at least one good sample, or the artwork.</source>
        <translation>L&apos;apprendimento richiede almeno un campione buono, o l&apos;esecutivo.</translation>
    </message>
    <message>
        <source>That file is already the scan of unit {owner}. Scan unit {number}.</source>
        <translation>Quel file è già la scansione dell&apos;esemplare {owner}. Scansionare l&apos;esemplare {number}.</translation>
    </message>
    <message>
        <source>That needs 20 good samples</source>
        <translation>Servono 20 campioni buoni</translation>
    </message>
    <message>
        <source>That page is for supervisors. Ask one of them.</source>
        <translation>Quella pagina è riservata ai supervisori. Rivolgersi a uno di loro.</translation>
    </message>
    <message>
        <source>That password is too easy to guess: it is a common one, or a name, date, sequence or repetition. Use several unrelated words.</source>
        <translation>La password è troppo facile da indovinare: è comune, oppure è un nome, una data, una sequenza o una ripetizione. Usare più parole non correlate.</translation>
    </message>
    <message>
        <source>That scan holds {count} units, more than the scan of unit {repeats_unit}. Void only the unit that is repeated, or the smaller scan.</source>
        <translation>Quella scansione contiene {count} esemplari, più di quella dell&apos;esemplare {repeats_unit}. Invalidare solo l&apos;esemplare ripetuto, o la scansione più piccola.</translation>
    </message>
    <message>
        <source>That scan holds {count} units, which do not match those scanned with unit {number}. Scan that unit by itself, or its whole sheet.</source>
        <translation>Quella scansione contiene {count} esemplari, che non corrispondono a quelli scansionati con l&apos;esemplare {number}. Scansionare quell&apos;esemplare da solo, o l&apos;intero foglio.</translation>
    </message>
    <message>
        <source>That scan holds {units}. Leave the number out.</source>
        <translation>Quella scansione contiene {units}. Omettere il numero.</translation>
    </message>
    <message>
        <source>The GPU failed ({detail}). The CPU is used until QC Desktop is restarted.</source>
        <translation>La GPU ha dato errore ({detail}). Si usa la CPU fino al riavvio di QC Desktop.</translation>
    </message>
    <message>
        <source>The GPU is selected, but none is found. The CPU is used.</source>
        <translation>È selezionata la GPU, ma non ne è stata trovata alcuna. Si usa la CPU.</translation>
    </message>
    <message>
        <source>The PDF is cut short or damaged. Copy or scan it again.</source>
        <translation>Il PDF è troncato o danneggiato. Copiarlo o scansionarlo di nuovo.</translation>
    </message>
    <message>
        <source>The PDF is cut short, and pages may be lost. Copy or scan it again.</source>
        <translation>Il PDF è troncato e potrebbero mancare pagine. Copiarlo o scansionarlo di nuovo.</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Save it without a password.</source>
        <translation>Il PDF è cifrato. Salvarlo senza password.</translation>
    </message>
    <message>
        <source>The ROC plot is a PDF, so give {plot_path} a name that ends in .pdf.</source>
        <translation>Il grafico ROC è un PDF, quindi il nome di {plot_path} deve terminare con .pdf.</translation>
    </message>
    <message>
        <source>The account {actor_name} does not hold the works&apos; signing key. {remedy}If no supervisor can unlock it, replace it under Settings, or with &apos;qc-desktop works --replace-key&apos;.</source>
        <translation>L&apos;account {actor_name} non possiede la chiave di firma dello stabilimento. {remedy}Se nessun supervisore può sbloccarla, sostituirla in Impostazioni o con «qc-desktop works --replace-key».</translation>
    </message>
    <message>
        <source>The account {name} is disabled. Ask a supervisor.</source>
        <translation>L&apos;account {name} è disattivato. Rivolgersi a un supervisore.</translation>
    </message>
    <message>
        <source>The approved PDF alone is enough to start a short job.</source>
        <translation>Il solo PDF approvato basta per avviare una tiratura breve.</translation>
    </message>
    <message>
        <source>The approved PDF reveals a fault that all the samples share.</source>
        <translation>Il PDF approvato rivela un difetto comune a tutti i campioni.</translation>
    </message>
    <message>
        <source>The approved artwork: a PDF or an image</source>
        <translation>L&apos;esecutivo approvato: un PDF o un&apos;immagine</translation>
    </message>
    <message>
        <source>The artwork measures {width_mm:.1f} x {height_mm:.1f} mm, but the print measures {print_width_mm:.1f} x {print_height_mm:.1f} mm. Check the artwork&apos;s TrimBox and scale, and the scan&apos;s resolution.</source>
        <translation>L&apos;esecutivo misura {width_mm:.1f} x {height_mm:.1f} mm, ma la stampa misura {print_width_mm:.1f} x {print_height_mm:.1f} mm. Verificare TrimBox e scala dell&apos;esecutivo e la risoluzione della scansione.</translation>
    </message>
    <message>
        <source>The artwork reads &quot;{text}&quot; there.</source>
        <translation>In quel punto l&apos;esecutivo riporta «{text}».</translation>
    </message>
    <message>
        <source>The artwork {file_name} states no resolution. Give the unit&apos;s width in mm.</source>
        <translation>L&apos;esecutivo {file_name} non indica la risoluzione. Indicare la larghezza dell&apos;esemplare in mm.</translation>
    </message>
    <message>
        <source>The artwork {file} cannot be read ({detail}).</source>
        <translation>L&apos;esecutivo {file} non è leggibile ({detail}).</translation>
    </message>
    <message>
        <source>The artwork {file} covers more than {max_megapixels} megapixels at {dpi:.0f} dpi. Give a lower resolution.</source>
        <translation>L&apos;esecutivo {file} supera {max_megapixels} megapixel a {dpi:.0f} dpi. Indicare una risoluzione inferiore.</translation>
    </message>
    <message>
        <source>The artwork {file} has no layer or spot colour named {name}.</source>
        <translation>L&apos;esecutivo {file} non ha un livello o una tinta piatta di nome {name}.</translation>
    </message>
    <message>
        <source>The artwork {file} has no page {page}. Its page count is {count}.</source>
        <translation>L&apos;esecutivo {file} non ha la pagina {page}. Numero di pagine: {count}.</translation>
    </message>
    <message>
        <source>The artwork {file} is an empty file. Copy it again.</source>
        <translation>L&apos;esecutivo {file} è un file vuoto. Copiarlo di nuovo.</translation>
    </message>
    <message>
        <source>The artwork {file} is cut short or damaged, or is neither a PDF nor an image. Copy or export it again.</source>
        <translation>L&apos;esecutivo {file} è troncato o danneggiato, oppure non è né un PDF né un&apos;immagine. Copiarlo o esportarlo di nuovo.</translation>
    </message>
    <message>
        <source>The artwork {file} is encrypted. Ask for a copy without a password.</source>
        <translation>L&apos;esecutivo {file} è cifrato. Chiederne una copia senza password.</translation>
    </message>
    <message>
        <source>The artwork {file} measures {width_mm:.0f} x {height_mm:.0f} mm, but its long side must be {min_mm} to {max_mm} mm. Export one unit at its true size, with a TrimBox.</source>
        <translation>L&apos;esecutivo {file} misura {width_mm:.0f} x {height_mm:.0f} mm, ma il lato lungo deve essere da {min_mm} a {max_mm} mm. Esportare un esemplare a grandezza reale, con TrimBox.</translation>
    </message>
    <message>
        <source>The barcode {field} has the estimated grade {grade:.1f}, limited by {parameter} (minimum {min_grade:.1f}).</source>
        <translation>Il codice a barre {field} ha il grado stimato {grade:.1f}, limitato da: {parameter} (minimo {min_grade:.1f}).</translation>
    </message>
    <message>
        <source>The barcode {field} holds invalid GS1 data ({detail}).</source>
        <translation>Il codice a barre {field} contiene dati GS1 non validi ({detail}).</translation>
    </message>
    <message>
        <source>The barcode {field} is {symbology}, but must be {expected}.</source>
        <translation>Il codice a barre {field} è {symbology}, ma deve essere {expected}.</translation>
    </message>
    <message>
        <source>The barcode {field} reads only with error correction.</source>
        <translation>Il codice a barre {field} si legge solo con la correzione degli errori.</translation>
    </message>
    <message>
        <source>The batch has no expected value for {field}, and unit {unit} reads {value}. Compare that with the order, and settle this to confirm it.</source>
        <translation>La partita non ha un valore atteso per {field}, e l&apos;esemplare {unit} riporta {value}. Confrontarlo con l&apos;ordine e risolvere il conflitto per confermarlo.</translation>
    </message>
    <message>
        <source>The batch is undecided. {blockers}</source>
        <translation>La partita non è decisa. {blockers}</translation>
    </message>
    <message>
        <source>The batch is {state}.</source>
        <translation>La partita è {state}.</translation>
    </message>
    <message>
        <source>The bottom margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Il margine inferiore è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The box does not mark a unit in the first scan, of {size} x {other_size} pixels. Draw it around one whole unit.</source>
        <translation>Il riquadro non delimita un esemplare nella prima scansione, di {size} x {other_size} pixel. Tracciarlo attorno a un esemplare intero.</translation>
    </message>
    <message>
        <source>The box leaves out print that would never be inspected. Draw it around one whole unit.</source>
        <translation>Il riquadro esclude stampa che non verrebbe mai ispezionata. Tracciarlo attorno a un esemplare intero.</translation>
    </message>
    <message>
        <source>The box marks too little print to align by. Draw it around one unit.</source>
        <translation>Il riquadro contiene troppo poca stampa per l&apos;allineamento. Tracciarlo attorno a un esemplare.</translation>
    </message>
    <message>
        <source>The box takes in part of other units. Draw it around one unit.</source>
        <translation>Il riquadro include parte di altri esemplari. Tracciarlo attorno a un solo esemplare.</translation>
    </message>
    <message>
        <source>The certificate is created with the first account.</source>
        <translation>Il certificato viene creato con il primo account.</translation>
    </message>
    <message>
        <source>The check of {station} has been overdue since {due_at}.</source>
        <translation>La verifica di {station} è scaduta dal {due_at}.</translation>
    </message>
    <message>
        <source>The check of {station} is valid until {due_at}.</source>
        <translation>La verifica di {station} è valida fino al {due_at}.</translation>
    </message>
    <message>
        <source>The classes follow the works&apos; own table, and imply no one else&apos;s limits.</source>
        <translation>Le classi seguono la tabella dello stabilimento e non implicano limiti di terzi.</translation>
    </message>
    <message>
        <source>The colour is {value:.1f} CIEDE2000 from the usual (limit {upper_limit:.1f}).</source>
        <translation>Il colore dista {value:.1f} CIEDE2000 da quello abituale (limite {upper_limit:.1f}).</translation>
    </message>
    <message>
        <source>The column &apos;{}&apos; is none of batch, design, lot_size, lot, press, shift, customer and order, and names no single field of {}. Rename it, or put &apos;#&apos; first to ignore it.</source>
        <translation>La colonna «{}» non è tra batch, design, lot_size, lot, press, shift, customer e order, e non identifica un solo campo di {}. Rinominarla, o anteporre «#» per ignorarla.</translation>
    </message>
    <message>
        <source>The comparison with the artwork is not finished.</source>
        <translation>Il confronto con l&apos;esecutivo non è concluso.</translation>
    </message>
    <message>
        <source>The copied records</source>
        <translation>Le registrazioni copiate</translation>
    </message>
    <message>
        <source>The copied records are incomplete, so nothing was moved.</source>
        <translation>Le registrazioni copiate sono incomplete, quindi non è stato spostato nulla.</translation>
    </message>
    <message>
        <source>The copy gets the current recipe, and shares tightened inspection with its origin. For another product, teach a new design.</source>
        <translation>La copia riceve la ricetta attuale e condivide il collaudo rinforzato con l&apos;originale. Per un altro prodotto, addestrare un nuovo soggetto.</translation>
    </message>
    <message>
        <source>The correction {value!r} must have {count} characters, one for each of {read!r}. Correct another sample if this one was divided wrongly.</source>
        <translation>La correzione {value!r} deve avere {count} caratteri, uno per ciascuno di {read!r}. Correggere un altro campione se questo è stato suddiviso male.</translation>
    </message>
    <message>
        <source>The cut is not checked: the recipe was not taught where it belongs.</source>
        <translation>Il taglio non viene controllato: la ricetta non ne ha appreso la posizione.</translation>
    </message>
    <message>
        <source>The cut is {value:.1f} mm askew along one side (limit {upper_limit:.1f} mm).</source>
        <translation>Il taglio è fuori squadra di {value:.1f} mm lungo un lato (limite {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The cut was not checked on {unchecked:,} of {captures}, and only on some edges of {partial:,}: the paper&apos;s edge did not show in the scan or in the teach samples.</source>
        <translation>Il taglio non è stato controllato su {unchecked:,} di {captures}, e solo su alcuni bordi di {partial:,}: il bordo della carta non era visibile nella scansione o nei campioni di addestramento.</translation>
    </message>
    <message>
        <source>The cut was not checked on {unchecked:,} of {captures}: the paper&apos;s edge did not show in the scan or in the teach samples.</source>
        <translation>Il taglio non è stato controllato su {unchecked:,} di {captures}: il bordo della carta non era visibile nella scansione o nei campioni di addestramento.</translation>
    </message>
    <message>
        <source>The cut&apos;s limit must be from {minimum:g} to {maximum:g} mm, not {limit_mm:g}.</source>
        <translation>Il limite del taglio deve essere da {minimum:g} a {maximum:g} mm, non {limit_mm:g}.</translation>
    </message>
    <message>
        <source>The database is kept busy by another station. Try again later.</source>
        <translation>Il database è occupato da un&apos;altra postazione. Riprovare più tardi.</translation>
    </message>
    <message>
        <source>The database {address} cannot be used: {cause}. Ask its administrator.</source>
        <translation>Il database {address} non è utilizzabile: {cause}. Rivolgersi all&apos;amministratore.</translation>
    </message>
    <message>
        <source>The database {address} needs its password.</source>
        <translation>Il database {address} richiede la password.</translation>
    </message>
    <message>
        <source>The database {address} turned this station away: {cause}.</source>
        <translation>Il database {address} ha respinto questa postazione: {cause}.</translation>
    </message>
    <message>
        <source>The database {path} cannot be used: {error}. Check that the disk has free space and try again; if it is damaged, restore a backup.</source>
        <translation>Il database {path} non è utilizzabile: {error}. Verificare lo spazio libero su disco e riprovare; se è danneggiato, ripristinare un backup.</translation>
    </message>
    <message>
        <source>The database {path} is kept busy by another program. Try again later.</source>
        <translation>Il database {path} è occupato da un altro programma. Riprovare più tardi.</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Quella predefinita</translation>
    </message>
    <message>
        <source>The demo is ready. Open it from the Start page.</source>
        <translation>La demo è pronta. Aprirla dalla pagina Inizio.</translation>
    </message>
    <message>
        <source>The design was not found in the scan. It may be another design, a side that was not taught, or badly misprinted.</source>
        <translation>Il soggetto non è stato trovato nella scansione. Può essere un altro soggetto, un lato non addestrato o una stampa molto difettosa.</translation>
    </message>
    <message>
        <source>The detectors gave no usable result. Scan it again, or judge it by eye.</source>
        <translation>I rilevatori non hanno dato un risultato utilizzabile. Ripetere la scansione o giudicare a vista.</translation>
    </message>
    <message>
        <source>The device does not answer. Check its name, power and cable, and scan again.</source>
        <translation>Il dispositivo non risponde. Verificare nome, alimentazione e cavo e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The device is busy. Close other programs that use it, and scan again.</source>
        <translation>Il dispositivo è occupato. Chiudere gli altri programmi che lo usano e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The device is in use for {}. Stop it.</source>
        <translation>Il dispositivo è in uso per {}. Fermarlo.</translation>
    </message>
    <message>
        <source>The device reported an error. Check it and its settings, and scan again.</source>
        <translation>Il dispositivo ha segnalato un errore. Verificare dispositivo e impostazioni e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The device sent exactly the same image as for an earlier page: the page is blank, or the device is stuck. Look at the unit, and scan it again.</source>
        <translation>Il dispositivo ha inviato esattamente la stessa immagine di una pagina precedente: la pagina è bianca o il dispositivo è bloccato. Esaminare l&apos;esemplare e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The die line {name} of the artwork {file} is not one closed outline. Choose another, or none.</source>
        <translation>Il tracciato fustella {name} dell&apos;esecutivo {file} non è un unico contorno chiuso. Sceglierne un altro, o nessuno.</translation>
    </message>
    <message>
        <source>The directory {category} holds stored files, but the table {table} is empty: the records have been emptied or replaced.</source>
        <translation>La directory {category} contiene file memorizzati, ma la tabella {table} è vuota: le registrazioni sono state svuotate o sostituite.</translation>
    </message>
    <message>
        <source>The draft of {design} is version {version}, not {other_version}. Review that.</source>
        <translation>La bozza di {design} è la versione {version}, non la {other_version}. Esaminare quella.</translation>
    </message>
    <message>
        <source>The error log is {}.</source>
        <translation>Il log degli errori è {}.</translation>
    </message>
    <message>
        <source>The expected value of {field_name}</source>
        <translation>Il valore atteso di {field_name}</translation>
    </message>
    <message>
        <source>The feeder held several sheets. Load only one. The scans are in {parent}.</source>
        <translation>L&apos;alimentatore conteneva più fogli. Caricarne uno solo. Le scansioni sono in {parent}.</translation>
    </message>
    <message>
        <source>The feeder is empty. Load it, and scan again.</source>
        <translation>L&apos;alimentatore è vuoto. Caricarlo e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The feeder is jammed. Clear it, put back the sheets not yet scanned, and scan again.</source>
        <translation>L&apos;alimentatore è inceppato. Liberarlo, rimettere i fogli non ancora scansionati e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The feeder took several sheets at once. Put them back, and scan again.</source>
        <translation>L&apos;alimentatore ha prelevato più fogli insieme. Rimetterli e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The field name {field_name!r} has surplus spaces.</source>
        <translation>Il nome di campo {field_name!r} contiene spazi superflui.</translation>
    </message>
    <message>
        <source>The field {field_name!r} has no sample {index}, only {count}.</source>
        <translation>Il campo {field_name!r} non ha il campione {index}: ne ha solo {count}.</translation>
    </message>
    <message>
        <source>The field {field_name!r} is invalid. {error}</source>
        <translation>Il campo {field_name!r} non è valido. {error}</translation>
    </message>
    <message>
        <source>The field {field_name!r} {problem}.</source>
        <translation>Il campo {field_name!r} {problem}.</translation>
    </message>
    <message>
        <source>The field {field_name} cannot agree with itself.</source>
        <translation>Il campo {field_name} non può essere confrontato con sé stesso.</translation>
    </message>
    <message>
        <source>The field {field_name} has no samples. Only text that teaching found has them.</source>
        <translation>Il campo {field_name} non ha campioni. Li ha solo il testo trovato dall&apos;addestramento.</translation>
    </message>
    <message>
        <source>The field {field} is missing or unreadable.</source>
        <translation>Il campo {field} manca o è illeggibile.</translation>
    </message>
    <message>
        <source>The field {field} may read {value}, but the reading is doubtful.</source>
        <translation>Il campo {field} potrebbe riportare {value}, ma la lettura è dubbia.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, but must read {expected}.</source>
        <translation>Il campo {field} riporta {value}, ma deve riportare {expected}.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, but {other_field} reads {other_value}.</source>
        <translation>Il campo {field} riporta {value}, ma {other_field} riporta {other_value}.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which does not have the format {format}.</source>
        <translation>Il campo {field} riporta {value}, che non ha il formato {format}.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which fails its check digit ({scheme}).</source>
        <translation>Il campo {field} riporta {value}, con cifra di controllo errata ({scheme}).</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which is not in the batch&apos;s list.</source>
        <translation>Il campo {field} riporta {value}, che non è nell&apos;elenco della partita.</translation>
    </message>
    <message>
        <source>The field {field} reads {value}, which is outside {first} to {last}.</source>
        <translation>Il campo {field} riporta {value}, fuori dall&apos;intervallo da {first} a {last}.</translation>
    </message>
    <message>
        <source>The field {name} has two expected values. Give one, a range or a list.</source>
        <translation>Il campo {name} ha due valori attesi. Indicare un valore, un intervallo o un elenco.</translation>
    </message>
    <message>
        <source>The fields of the {side} have changed. Edit them anew.</source>
        <translation>I campi del {side} sono cambiati. Modificarli di nuovo.</translation>
    </message>
    <message>
        <source>The file cannot be read ({detail}).</source>
        <translation>Il file non è leggibile ({detail}).</translation>
    </message>
    <message>
        <source>The file cannot be read ({detail}). Copy it again.</source>
        <translation>Il file non è leggibile ({detail}). Copiarlo di nuovo.</translation>
    </message>
    <message>
        <source>The file has no page {page}.</source>
        <translation>Il file non ha la pagina {page}.</translation>
    </message>
    <message>
        <source>The file holds no page. Scan it again.</source>
        <translation>Il file non contiene pagine. Ripetere la scansione.</translation>
    </message>
    <message>
        <source>The file holds only a thumbnail. Scan it again.</source>
        <translation>Il file contiene solo una miniatura. Ripetere la scansione.</translation>
    </message>
    <message>
        <source>The file is cut short or damaged ({detail}). Copy or scan it again.</source>
        <translation>Il file è troncato o danneggiato ({detail}). Copiarlo o scansionarlo di nuovo.</translation>
    </message>
    <message>
        <source>The file is empty, damaged, or not a JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 or PNM image. Scan it again in one of these formats.</source>
        <translation>Il file è vuoto, danneggiato o non è un&apos;immagine JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 o PNM. Ripetere la scansione in uno di questi formati.</translation>
    </message>
    <message>
        <source>The file is from a teach set.</source>
        <translation>Il file proviene da un set di addestramento.</translation>
    </message>
    <message>
        <source>The file is from batch {other}.</source>
        <translation>Il file proviene dalla partita {other}.</translation>
    </message>
    <message>
        <source>The file is in {format} format, which cannot be read. Save it as JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 or PNM.</source>
        <translation>Il file è in formato {format}, che non è leggibile. Salvarlo come JPEG, PNG, TIFF, PDF, BMP, WebP, JPEG 2000 o PNM.</translation>
    </message>
    <message>
        <source>The file is larger than {max_size_gb} GB. Save fewer pages in each file.</source>
        <translation>Il file supera {max_size_gb} GB. Salvare meno pagine per file.</translation>
    </message>
    <message>
        <source>The file names of unit {unit} do not show that its sides belong together, so a missing back and next front could go unnoticed. After the last scan, count the units that you scanned, and settle this if the batch has as many.</source>
        <translation>I nomi dei file dell&apos;esemplare {unit} non dimostrano che i suoi lati vanno insieme, quindi la mancanza di un retro e del fronte successivo potrebbe sfuggire. Dopo l&apos;ultima scansione, contare gli esemplari scansionati e risolvere il conflitto se la partita ne ha altrettanti.</translation>
    </message>
    <message>
        <source>The file was overwritten before it was inspected. Scan it again.</source>
        <translation>Il file è stato sovrascritto prima dell&apos;ispezione. Ripetere la scansione.</translation>
    </message>
    <message>
        <source>The files state no resolution, so give the scale.</source>
        <translation>I file non indicano la risoluzione: indicare la scala.</translation>
    </message>
    <message>
        <source>The files state no resolution. Give the scale, and teach again.</source>
        <translation>I file non indicano la risoluzione. Indicare la scala e riaddestrare.</translation>
    </message>
    <message>
        <source>The files state {:.0f} dpi.</source>
        <translation>I file indicano {:.0f} dpi.</translation>
    </message>
    <message>
        <source>The first account must be a supervisor. Create that one first.</source>
        <translation>Il primo account deve essere un supervisore. Creare prima quello.</translation>
    </message>
    <message>
        <source>The first line, &apos;{values}&apos;, is neither the heading &apos;{field_name}&apos; nor clearly a value of that field. Head the column &apos;{field_name}&apos;.</source>
        <translation>La prima riga, «{values}», non è né l&apos;intestazione «{field_name}» né chiaramente un valore di quel campo. Intestare la colonna «{field_name}».</translation>
    </message>
    <message>
        <source>The first scan of unit {} is unreadable, and may show a whole sheet.</source>
        <translation>La prima scansione dell&apos;esemplare {} è illeggibile e potrebbe mostrare un foglio intero.</translation>
    </message>
    <message>
        <source>The folder cannot be reached ({error}). Watching resumes when it is back.</source>
        <translation>La cartella non è raggiungibile ({error}). Il monitoraggio riprende quando torna disponibile.</translation>
    </message>
    <message>
        <source>The folder that the scanner saves into</source>
        <translation>La cartella in cui salva lo scanner</translation>
    </message>
    <message>
        <source>The folder to keep this side&apos;s samples in</source>
        <translation>La cartella per i campioni di questo lato</translation>
    </message>
    <message>
        <source>The folder {parent} does not exist. Choose another for the ROC plot.</source>
        <translation>La cartella {parent} non esiste. Sceglierne un&apos;altra per il grafico ROC.</translation>
    </message>
    <message>
        <source>The folder {} cannot be reached. Connect it, or choose another.</source>
        <translation>La cartella {} non è raggiungibile. Collegarla o sceglierne un&apos;altra.</translation>
    </message>
    <message>
        <source>The format {mask!r} has an invalid count in {match!r}.</source>
        <translation>Il formato {mask!r} ha un conteggio non valido in {match!r}.</translation>
    </message>
    <message>
        <source>The format {mask!r} is malformed at {remainder!r}.</source>
        <translation>Il formato {mask!r} è errato in corrispondenza di {remainder!r}.</translation>
    </message>
    <message>
        <source>The front and back of unit {unit} are {value:.1f} mm out of register (limit {limit:.1f} mm). Add a miscut defect to the unit if you confirm it, and then settle this.</source>
        <translation>Fronte e retro dell&apos;esemplare {unit} sono fuori registro di {value:.1f} mm (limite {limit:.1f} mm). Se confermato, aggiungere all&apos;esemplare un difetto di taglio e poi risolvere il conflitto.</translation>
    </message>
    <message>
        <source>The front and the back now differ in size. Teach the back again.</source>
        <translation>Fronte e retro hanno ora dimensioni diverse. Riaddestrare il retro.</translation>
    </message>
    <message>
        <source>The front of {design} has not been taught. Teach that first.</source>
        <translation>Il fronte di {design} non è stato addestrato. Addestrare prima quello.</translation>
    </message>
    <message>
        <source>The heading &apos;{}&apos; is repeated.</source>
        <translation>L&apos;intestazione «{}» è ripetuta.</translation>
    </message>
    <message>
        <source>The image is larger than {max_megapixels} megapixels. Scan it at a lower resolution.</source>
        <translation>L&apos;immagine supera {max_megapixels} megapixel. Scansionare a una risoluzione inferiore.</translation>
    </message>
    <message>
        <source>The inspection is not finished, so the lot has no result.</source>
        <translation>L&apos;ispezione non è conclusa, quindi il lotto non ha un esito.</translation>
    </message>
    <message>
        <source>The interval must be 1 to {max_interval_hours} hours, got {interval_hours}.</source>
        <translation>L&apos;intervallo deve essere da 1 a {max_interval_hours} ore, non {interval_hours}.</translation>
    </message>
    <message>
        <source>The job may run, although it differs from its artwork.</source>
        <translation>Il lavoro può andare in stampa, benché differisca dall&apos;esecutivo.</translation>
    </message>
    <message>
        <source>The job may run.</source>
        <translation>Il lavoro può andare in stampa.</translation>
    </message>
    <message>
        <source>The job may run. This releases no lot for delivery.</source>
        <translation>Il lavoro può andare in stampa. Ciò non rilascia alcun lotto per la consegna.</translation>
    </message>
    <message>
        <source>The job must not run.</source>
        <translation>Il lavoro non deve andare in stampa.</translation>
    </message>
    <message>
        <source>The key in {path} must be RSA of at least {min_rsa_bits} bits, or ECDSA of at least {min_ec_bits}.</source>
        <translation>La chiave in {path} deve essere RSA di almeno {min_rsa_bits} bit, o ECDSA di almeno {min_ec_bits}.</translation>
    </message>
    <message>
        <source>The key usage of the certificate in {path} forbids signing.</source>
        <translation>L&apos;uso della chiave del certificato in {path} non consente la firma.</translation>
    </message>
    <message>
        <source>The last {lot_count} lots have {defective_count} defective among {unit_count} sampled units, and the limit number for AQL {aql:g} is {limit}.</source>
        <translation>Gli ultimi {lot_count} lotti hanno {defective_count} difettosi su {unit_count} esemplari campionati, e il numero limite per AQL {aql:g} è {limit}.</translation>
    </message>
    <message>
        <source>The latest lots that count</source>
        <translation>Gli ultimi lotti che contano</translation>
    </message>
    <message>
        <source>The left margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Il margine sinistro è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The length is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>La lunghezza è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The limit applies to the length, the width, each margin, the skew, and the register between front and back. Scan on a dark backing, with some of it showing on every side.</source>
        <translation>Il limite vale per lunghezza, larghezza, ogni margine, fuori squadra e registro tra fronte e retro. Scansionare su uno sfondo scuro, visibile su ogni lato.</translation>
    </message>
    <message>
        <source>The list &apos;{}&apos; is not a file in the folder of the orders.</source>
        <translation>L&apos;elenco «{}» non è un file nella cartella degli ordini.</translation>
    </message>
    <message>
        <source>The list of values</source>
        <translation>L&apos;elenco dei valori</translation>
    </message>
    <message>
        <source>The lot cannot ship until you have looked at {overrides} and acknowledged each.</source>
        <translation>Il lotto non può essere spedito prima di aver esaminato {overrides} e preso atto di ciascuno.</translation>
    </message>
    <message>
        <source>The lot cannot ship with {units} undecided. Return the batch to review.</source>
        <translation>Il lotto non può essere spedito; da decidere: {units}. Riportare la partita in valutazione.</translation>
    </message>
    <message>
        <source>The lot cannot ship yet. Overrides to look at and acknowledge: {}.</source>
        <translation>Il lotto non può ancora essere spedito. Interventi da esaminare e di cui prendere atto: {}.</translation>
    </message>
    <message>
        <source>The lot does not ship.</source>
        <translation>Il lotto non viene spedito.</translation>
    </message>
    <message>
        <source>The lot failed inspection, and is delivered as an exception.</source>
        <translation>Il lotto non ha superato il collaudo ed è consegnato in via eccezionale.</translation>
    </message>
    <message>
        <source>The lot had a rejection earlier: see below.</source>
        <translation>Il lotto è stato rifiutato in precedenza: vedere sotto.</translation>
    </message>
    <message>
        <source>The lot has been resubmitted as {later}. Work on that batch.</source>
        <translation>Il lotto è stato ripresentato come {later}. Lavorare su quella partita.</translation>
    </message>
    <message>
        <source>The lot is held, to be sorted and resubmitted.</source>
        <translation>Il lotto è trattenuto, per cernita e ripresentazione.</translation>
    </message>
    <message>
        <source>The lot is released for delivery.</source>
        <translation>Il lotto è rilasciato per la consegna.</translation>
    </message>
    <message>
        <source>The lot must be sorted and inspected again before any delivery.</source>
        <translation>Il lotto deve essere sottoposto a cernita e reispezionato prima di ogni consegna.</translation>
    </message>
    <message>
        <source>The lot must not be delivered.</source>
        <translation>Il lotto non deve essere consegnato.</translation>
    </message>
    <message>
        <source>The lot ships although it is rejected.</source>
        <translation>Il lotto viene spedito benché rifiutato.</translation>
    </message>
    <message>
        <source>The lot ships.</source>
        <translation>Il lotto viene spedito.</translation>
    </message>
    <message>
        <source>The lot size &apos;{}&apos; is neither a whole number nor the word &apos;screening&apos;.</source>
        <translation>La numerosità «{}» non è né un numero intero né la parola «screening».</translation>
    </message>
    <message>
        <source>The marked unit lies too far askew for a box to give its size. Mark one that lies straighter, or scan it again.</source>
        <translation>L&apos;esemplare indicato è troppo inclinato perché un riquadro ne dia le dimensioni. Indicarne uno più diritto o ripetere la scansione.</translation>
    </message>
    <message>
        <source>The name &apos;{name}&apos; differs from that of {noun} &apos;{equivalents}&apos; only in case, spacing or look-alike characters. Use &apos;{equivalents}&apos;, or choose a distinct name.</source>
        <translation>Il nome «{name}» differisce da «{equivalents}» ({noun}) solo per maiuscole, spazi o caratteri simili. Usare «{equivalents}» o scegliere un nome distinto.</translation>
    </message>
    <message>
        <source>The name or the password is wrong.</source>
        <translation>Il nome o la password sono errati.</translation>
    </message>
    <message>
        <source>The name or the recovery code is wrong.</source>
        <translation>Il nome o il codice di ripristino sono errati.</translation>
    </message>
    <message>
        <source>The new scan of unit {}</source>
        <translation>La nuova scansione dell&apos;esemplare {}</translation>
    </message>
    <message>
        <source>The new scan of unit {}: {}.</source>
        <translation>La nuova scansione dell&apos;esemplare {}: {}.</translation>
    </message>
    <message>
        <source>The newer recipe did not find this unit. Scan it again, or judge it by eye.</source>
        <translation>La ricetta più recente non ha trovato questo esemplare. Ripetere la scansione o giudicare a vista.</translation>
    </message>
    <message>
        <source>The next heat map</source>
        <translation>Mappa di calore successiva</translation>
    </message>
    <message>
        <source>The next layer</source>
        <translation>Livello successivo</translation>
    </message>
    <message>
        <source>The options of {device} must be numbers, got {options}.</source>
        <translation>Le opzioni di {device} devono essere numeri, non {options}.</translation>
    </message>
    <message>
        <source>The outline follows &quot;{name}&quot;.</source>
        <translation>Il contorno segue «{name}».</translation>
    </message>
    <message>
        <source>The outline is larger than the defect</source>
        <translation>Il contorno è più grande del difetto</translation>
    </message>
    <message>
        <source>The page went through the scanner, but was not received. Scan it again.</source>
        <translation>La pagina è passata nello scanner, ma non è stata ricevuta. Ripetere la scansione.</translation>
    </message>
    <message>
        <source>The password of {} is set.</source>
        <translation>La password di {} è impostata.</translation>
    </message>
    <message>
        <source>The position step of {field_name} needs the scope &apos;unique&apos;, and must not be 0.</source>
        <translation>Il passo per posizione di {field_name} richiede l&apos;ambito «univoco» e non può essere 0.</translation>
    </message>
    <message>
        <source>The preset is kept on this computer. Dates such as last month stay relative.</source>
        <translation>Il preset è conservato su questo computer. Le date come «Mese scorso» restano relative.</translation>
    </message>
    <message>
        <source>The print is doubled, at {value:.1f}% of its contrast (limit {upper_limit:.1f}%).</source>
        <translation>La stampa è sdoppiata al {value:.1f}% del suo contrasto (limite {upper_limit:.1f}%).</translation>
    </message>
    <message>
        <source>The print matches too little of the design. It may be another design, cut off, or badly misprinted.</source>
        <translation>La stampa corrisponde troppo poco al soggetto. Può essere un altro soggetto, troncata o molto difettosa.</translation>
    </message>
    <message>
        <source>The print varies too much for a short job: {count} of the {total} samples would read as suspect. Teach from 20 good units or more, from at least 8 sheets if they are uncut.</source>
        <translation>La stampa varia troppo per una tiratura breve: {count} dei {total} campioni risulterebbero sospetti. Eseguire l&apos;apprendimento con almeno 20 esemplari buoni, da almeno 8 fogli se non tagliati.</translation>
    </message>
    <message>
        <source>The printer did not take the report. Check it, or save the report.</source>
        <translation>La stampante non ha accettato il rapporto. Verificarla o salvare il rapporto.</translation>
    </message>
    <message>
        <source>The product&apos;s name or article number</source>
        <translation>Nome o codice articolo del prodotto</translation>
    </message>
    <message>
        <source>The recipe cannot be written ({error}). Free some space.</source>
        <translation>Impossibile scrivere la ricetta ({error}). Liberare spazio.</translation>
    </message>
    <message>
        <source>The recipe has detectors or checks that this QC Desktop does not know ({unknown}). Upgrade this one.</source>
        <translation>La ricetta contiene rilevatori o controlli che questo QC Desktop non conosce ({unknown}). Aggiornarlo.</translation>
    </message>
    <message>
        <source>The recipe has no field &apos;{name}&apos;. Its fields: {listed}.</source>
        <translation>La ricetta non ha il campo «{name}». I suoi campi: {listed}.</translation>
    </message>
    <message>
        <source>The recipe in {directory} is missing or damaged. Restore it or teach again.</source>
        <translation>La ricetta in {directory} manca o è danneggiata. Ripristinarla o riaddestrare.</translation>
    </message>
    <message>
        <source>The recipe is what the software learned about this design, with the works&apos; limits. It gives the expected print, and each scan is examined by the detectors below. What one of them reports is a finding, which a person then confirms as a defect or dismisses.</source>
        <translation>La ricetta è ciò che il software ha appreso su questo soggetto, con i limiti dello stabilimento. Fornisce la stampa attesa, e ogni scansione è esaminata dai rilevatori seguenti. Ciò che uno di essi segnala è un rilievo, che una persona poi conferma come difetto o archivia.</translation>
    </message>
    <message>
        <source>The recipe of {design} has just changed. Try again.</source>
        <translation>La ricetta di {design} è appena cambiata. Riprovare.</translation>
    </message>
    <message>
        <source>The recipe of {design} names no device. Choose one.</source>
        <translation>La ricetta di {design} non indica un dispositivo. Sceglierne uno.</translation>
    </message>
    <message>
        <source>The recipe was checked against the artwork {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>La ricetta è stata confrontata con l&apos;esecutivo {file}, pagina {page}, SHA-256 {sha256}.</translation>
    </message>
    <message>
        <source>The recipe was made from the artwork {file}, page {page}, SHA-256 {sha256}.</source>
        <translation>La ricetta è stata creata dall&apos;esecutivo {file}, pagina {page}, SHA-256 {sha256}.</translation>
    </message>
    <message>
        <source>The recipe was not compared with artwork.</source>
        <translation>La ricetta non è stata confrontata con alcun esecutivo.</translation>
    </message>
    <message>
        <source>The recipe was taught by a newer QC Desktop. Upgrade this one.</source>
        <translation>La ricetta è stata addestrata con un QC Desktop più recente. Aggiornare questo.</translation>
    </message>
    <message>
        <source>The recipe was taught without a {kind} reader, so it cannot check the field {name!r}. Teach the design again.</source>
        <translation>La ricetta è stata addestrata senza il lettore di {kind}, quindi non può controllare il campo {name!r}. Riaddestrare il soggetto.</translation>
    </message>
    <message>
        <source>The records</source>
        <translation>Le registrazioni</translation>
    </message>
    <message>
        <source>The records are damaged</source>
        <translation>Le registrazioni sono danneggiate</translation>
    </message>
    <message>
        <source>The records are damaged: {path} is {state}, but the workspace holds stored files. Restore a backup into a new folder.</source>
        <translation>Le registrazioni sono danneggiate: {path} è {state}, ma l&apos;area di lavoro contiene file memorizzati. Ripristinare un backup in una nuova cartella.</translation>
    </message>
    <message>
        <source>The recovery code of {account_name} does not unlock the signing key. They should get a new one.</source>
        <translation>Il codice di ripristino di {account_name} non sblocca la chiave di firma. Occorre generarne uno nuovo.</translation>
    </message>
    <message>
        <source>The reference sheet</source>
        <translation>Il foglio di riferimento</translation>
    </message>
    <message>
        <source>The reference sheet has too little fine print to be measured.</source>
        <translation>Il foglio di riferimento ha troppo pochi dettagli fini per essere misurato.</translation>
    </message>
    <message>
        <source>The reference sheet is too small in the scan to be measured.</source>
        <translation>Il foglio di riferimento è troppo piccolo nella scansione per essere misurato.</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Il rapporto</translation>
    </message>
    <message>
        <source>The report cannot be shown</source>
        <translation>Impossibile mostrare il rapporto</translation>
    </message>
    <message>
        <source>The report cannot print {code} ({name}) in {text!r:.60}. Write it in Latin, Greek, Cyrillic, Hebrew, Arabic, Thai or Chinese characters.</source>
        <translation>Il rapporto non può stampare {code} ({name}) in {text!r:.60}. Usare caratteri latini, greci, cirillici, ebraici, arabi, thailandesi o cinesi.</translation>
    </message>
    <message>
        <source>The report has gone to the printer.</source>
        <translation>Il rapporto è stato inviato alla stampante.</translation>
    </message>
    <message>
        <source>The report has no page {}. Its last page is {}.</source>
        <translation>Il rapporto non ha la pagina {}. L&apos;ultima è la {}.</translation>
    </message>
    <message>
        <source>The report is a PDF, so give {target} a name that ends in .pdf.</source>
        <translation>Il rapporto è un PDF, quindi il nome di {target} deve terminare con .pdf.</translation>
    </message>
    <message>
        <source>The report is not valid. {}</source>
        <translation>Il rapporto non è valido. {}</translation>
    </message>
    <message>
        <source>The report is valid. {}</source>
        <translation>Il rapporto è valido. {}</translation>
    </message>
    <message>
        <source>The report of revision {revision} has been altered. Verify the records.</source>
        <translation>Il rapporto della revisione {revision} è stato alterato. Verificare le registrazioni.</translation>
    </message>
    <message>
        <source>The rescan of unit {unit} has the {field} {value}, not {other_value}. Void it if it shows another unit, or else correct the reading.</source>
        <translation>La nuova scansione dell&apos;esemplare {unit} ha nel campo {field} il valore {value}, non {other_value}. Invalidarla se mostra un altro esemplare, altrimenti correggere la lettura.</translation>
    </message>
    <message>
        <source>The resolution is too low to grade the barcode {field}: it has {module_px:.1f} pixels a module, and needs {min_module_px:g}. Scan at {dpi:.0f} dpi or more.</source>
        <translation>La risoluzione è troppo bassa per classificare il codice a barre {field}: ha {module_px:.1f} pixel per modulo e ne servono {min_module_px:g}. Scansionare ad almeno {dpi:.0f} dpi.</translation>
    </message>
    <message>
        <source>The result is a new recipe version, with the design&apos;s rules kept.</source>
        <translation>Ne risulta una nuova versione della ricetta, che conserva le regole del soggetto.</translation>
    </message>
    <message>
        <source>The result {} no longer stands. Ask for the current revision.</source>
        <translation>L&apos;esito «{}» non è più valido. Richiedere la revisione attuale.</translation>
    </message>
    <message>
        <source>The review of {unit} has changed while teaching ran. Teach again.</source>
        <translation>La valutazione di {unit} è cambiata durante l&apos;addestramento. Riaddestrare.</translation>
    </message>
    <message>
        <source>The right margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Il margine destro è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The same as the batch</source>
        <translation>Come la partita</translation>
    </message>
    <message>
        <source>The same for every open unit of this scan</source>
        <translation>Lo stesso per ogni esemplare aperto di questa scansione</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Il campione</translation>
    </message>
    <message>
        <source>The sample failed: it has too many defective units ({}).</source>
        <translation>Il campione non è passato: troppi esemplari difettosi ({}).</translation>
    </message>
    <message>
        <source>The sample has {unit_count} units, but the lot only {lot_size}: void repeated scans or correct the lot size.</source>
        <translation>Il campione ha {unit_count} esemplari, ma il lotto solo {lot_size}: invalidare le scansioni ripetute o correggere la numerosità del lotto.</translation>
    </message>
    <message>
        <source>The sample is short: {unit_count} of {required_unit_count} units.</source>
        <translation>Il campione è incompleto: {unit_count} esemplari su {required_unit_count}.</translation>
    </message>
    <message>
        <source>The sample passed in every class of defect.</source>
        <translation>Il campione è passato in ogni classe di difetto.</translation>
    </message>
    <message>
        <source>The sample passed, but the supervisor withheld the lot: see the disposition.</source>
        <translation>Il campione è passato, ma il supervisore ha trattenuto il lotto: vedere la destinazione.</translation>
    </message>
    <message>
        <source>The samples do not show page {page} of the artwork {file}. Check the file and the page.</source>
        <translation>I campioni non mostrano la pagina {page} dell&apos;esecutivo {file}. Verificare file e pagina.</translation>
    </message>
    <message>
        <source>The samples have no design in common, or it has too little detail to align by. Teach from scans of one side of one design, and mark one unit if they show several.</source>
        <translation>I campioni non hanno un soggetto comune, o esso ha troppo pochi dettagli per l&apos;allineamento. Addestrare con scansioni di un lato di un solo soggetto e indicare un esemplare se ne mostrano più d&apos;uno.</translation>
    </message>
    <message>
        <source>The samples in {directory} were scanned with {summary}. Use those settings, or another folder.</source>
        <translation>I campioni in {directory} sono stati scansionati con {summary}. Usare quelle impostazioni o un&apos;altra cartella.</translation>
    </message>
    <message>
        <source>The samples of {corrected_names} are new. Correct their readings anew.</source>
        <translation>I campioni di {corrected_names} sono nuovi. Correggerne di nuovo le letture.</translation>
    </message>
    <message>
        <source>The samples share these differences, so the recipe has learned them as correct. Accept one that may print as it does. Reject a fault.</source>
        <translation>I campioni hanno in comune queste differenze, quindi la ricetta le ha apprese come corrette. Accettare quelle che si possono stampare così. Rifiutare i difetti.</translation>
    </message>
    <message>
        <source>The samples state no resolution, so sizes in mm are unknown. Give the resolution in dpi or the unit&apos;s width in mm.</source>
        <translation>I campioni non indicano la risoluzione, quindi le misure in mm sono ignote. Indicare la risoluzione in dpi o la larghezza dell&apos;esemplare in mm.</translation>
    </message>
    <message>
        <source>The samples were enough only for a short job, whose false alarms are not measured. For a whole recipe, teach from 20 different units, or from 8 sheets or more.</source>
        <translation>I campioni bastano solo per una tiratura breve, i cui falsi allarmi non sono misurati. Per una ricetta completa servono 20 esemplari diversi o almeno 8 fogli.</translation>
    </message>
    <message>
        <source>The sampling plan is worked out again. The report shows the correction.</source>
        <translation>Il piano di campionamento viene ricalcolato. Il rapporto mostra la correzione.</translation>
    </message>
    <message>
        <source>The scan does not show the whole reference sheet of the baseline. Scan that sheet.</source>
        <translation>La scansione non mostra l&apos;intero foglio della misura di riferimento. Scansionare quel foglio.</translation>
    </message>
    <message>
        <source>The scan has no colour, but the good samples had. Scan it again, in colour.</source>
        <translation>La scansione è senza colore, a differenza dei campioni buoni. Ripeterla a colori.</translation>
    </message>
    <message>
        <source>The scan has only {scale:.0%} of the resolution that the design was taught at. Scan it again at that resolution.</source>
        <translation>La scansione ha solo il {scale:.0%} della risoluzione di addestramento del soggetto. Ripeterla a quella risoluzione.</translation>
    </message>
    <message>
        <source>The scan has too low a resolution, or shows too little of the unit. Scan the whole unit at {dpi:.0f} dpi.</source>
        <translation>La scansione ha una risoluzione troppo bassa o mostra troppo poco dell&apos;esemplare. Scansionare l&apos;intero esemplare a {dpi:.0f} dpi.</translation>
    </message>
    <message>
        <source>The scan has too low a resolution. Scan it again, at that of the good samples.</source>
        <translation>La scansione ha una risoluzione troppo bassa. Ripeterla a quella dei campioni buoni.</translation>
    </message>
    <message>
        <source>The scan holds more than one unit. Scan each unit by itself.</source>
        <translation>La scansione contiene più di un esemplare. Scansionarli uno alla volta.</translation>
    </message>
    <message>
        <source>The scan is a mirror image of the design. Turn off mirroring, and scan it again. If the unit itself is mirrored, it is misprinted.</source>
        <translation>La scansione è l&apos;immagine speculare del soggetto. Disattivare la riflessione e ripeterla. Se è l&apos;esemplare a essere speculare, è un errore di stampa.</translation>
    </message>
    <message>
        <source>The scan is black from {direction} {first} to {last}: the camera or the transfer lost data. Check the connection, and scan it again.</source>
        <translation>La scansione è nera dalla {direction} {first} alla {last}: la telecamera o il trasferimento hanno perso dati. Verificare il collegamento e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The scan is blank: it shows no print.</source>
        <translation>La scansione è vuota: non mostra alcuna stampa.</translation>
    </message>
    <message>
        <source>The scan is much more blurred than the good samples. Scan it again.</source>
        <translation>La scansione è molto più sfocata dei campioni buoni. Ripeterla.</translation>
    </message>
    <message>
        <source>The scan is overexposed: light print is lost in white. Scan it again, darker.</source>
        <translation>La scansione è sovraesposta: la stampa chiara si perde nel bianco. Ripeterla più scura.</translation>
    </message>
    <message>
        <source>The scan is underexposed: far darker than the good samples. Scan it again, brighter.</source>
        <translation>La scansione è sottoesposta: molto più scura dei campioni buoni. Ripeterla più chiara.</translation>
    </message>
    <message>
        <source>The scan of reading {reading_id} is voided.</source>
        <translation>La scansione della lettura {reading_id} è invalidata.</translation>
    </message>
    <message>
        <source>The scan of unit {number} is unreadable, and may show a whole sheet. Rescan that sheet, or state how many units it holds.</source>
        <translation>La scansione dell&apos;esemplare {number} è illeggibile e potrebbe mostrare un foglio intero. Riscansionare quel foglio o indicare quanti esemplari contiene.</translation>
    </message>
    <message>
        <source>The scan shows no unit</source>
        <translation>La scansione non mostra alcun esemplare</translation>
    </message>
    <message>
        <source>The scan was blurred, cut off or unreadable</source>
        <translation>La scansione era sfocata, troncata o illeggibile</translation>
    </message>
    <message>
        <source>The scanner has at most {max_dpi} dpi, and {min_dpi} is needed.</source>
        <translation>Lo scanner arriva al massimo a {max_dpi} dpi, e ne servono {min_dpi}.</translation>
    </message>
    <message>
        <source>The scanner has no {source} source. It has: {supported}.</source>
        <translation>Lo scanner non ha l&apos;origine «{source}». Disponibili: {supported}.</translation>
    </message>
    <message>
        <source>The scanner offers none of {usable}.</source>
        <translation>Lo scanner non offre nessuno tra: {usable}.</translation>
    </message>
    <message>
        <source>The scanner&apos;s cover is open. Close it, and scan again.</source>
        <translation>Il coperchio dello scanner è aperto. Chiuderlo e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The scanner&apos;s glass was cleaned</source>
        <translation>Il vetro dello scanner è stato pulito</translation>
    </message>
    <message>
        <source>The scans are uncut sheets</source>
        <translation>Le scansioni sono fogli non tagliati</translation>
    </message>
    <message>
        <source>The score says how much a unit differs from the expected print: from 1, it is suspect.</source>
        <translation>Il punteggio indica quanto un esemplare differisce dalla stampa attesa: da 1 in su è sospetto.</translation>
    </message>
    <message>
        <source>The sensitivity is set to {}, not normal.</source>
        <translation>La sensibilità è impostata su «{}», non su «normale».</translation>
    </message>
    <message>
        <source>The severity table has two rows for {kind} in {zone}.</source>
        <translation>La tabella di gravità ha due righe per «{kind}» in {zone}.</translation>
    </message>
    <message>
        <source>The severity table needs a row for kind &apos;any&apos; in zone {zone}.</source>
        <translation>La tabella di gravità richiede una riga per il tipo «any» nella zona {zone}.</translation>
    </message>
    <message>
        <source>The severity table&apos;s first row must be: {columns}.</source>
        <translation>La prima riga della tabella di gravità deve essere: {columns}.</translation>
    </message>
    <message>
        <source>The shared folder {root} cannot be reached. Connect it and try again.</source>
        <translation>La cartella condivisa {root} non è raggiungibile. Collegarla e riprovare.</translation>
    </message>
    <message>
        <source>The sheet has a mark of {value:.1f} mm² in the gutter or margin by this unit.</source>
        <translation>Il foglio ha un segno di {value:.1f} mm² nell&apos;interspazio o nel margine accanto a questo esemplare.</translation>
    </message>
    <message>
        <source>The sheet&apos;s gutters and margins were not checked around {}: the recipe was not taught from sheets of that layout.</source>
        <translation>Interspazi e margini del foglio non sono stati controllati attorno a {}: la ricetta non è stata addestrata con fogli di quella disposizione.</translation>
    </message>
    <message>
        <source>The signer must acknowledge each of these before the lot ships.</source>
        <translation>Chi firma deve prendere atto di ciascuno prima che il lotto sia spedito.</translation>
    </message>
    <message>
        <source>The signer sees each correction. Findings still need their decisions.</source>
        <translation>Chi firma vede ogni correzione. I rilievi richiedono comunque una decisione.</translation>
    </message>
    <message>
        <source>The signing certificate is valid only from {start:%Y-%m-%d} to {end:%Y-%m-%d}. Check this computer&apos;s clock, or import a current certificate.</source>
        <translation>Il certificato di firma è valido solo dal {start:%Y-%m-%d} al {end:%Y-%m-%d}. Verificare l&apos;orologio di questo computer o importare un certificato valido.</translation>
    </message>
    <message>
        <source>The station check of {station} was overdue from {due_at}, for {scans}.</source>
        <translation>La verifica della postazione {station} era scaduta dal {due_at}, per {scans}.</translation>
    </message>
    <message>
        <source>The stored file {path} {problem}. Verify the records, under Audit or with &apos;qc-desktop verify&apos;, and restore the file or access to it.</source>
        <translation>Il file memorizzato {path} {problem}. Verificare le registrazioni, in Audit o con «qc-desktop verify», e ripristinare il file o l&apos;accesso a esso.</translation>
    </message>
    <message>
        <source>The stored report {path}</source>
        <translation>Il rapporto memorizzato {path}</translation>
    </message>
    <message>
        <source>The stored samples ({})</source>
        <translation>I campioni memorizzati ({})</translation>
    </message>
    <message>
        <source>The submitter attests that they were drawn at random.</source>
        <translation>Chi ha presentato la partita attesta che il prelievo è stato casuale.</translation>
    </message>
    <message>
        <source>The top margin is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>Il margine superiore è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The two examples that the bite detector compared this area with. They are good samples, most with a simulated mark, or example bites given when teaching.</source>
        <translation>I due esempi con cui il rilevatore di lacune ha confrontato quest&apos;area. Sono campioni buoni, per lo più con un segno simulato, o lacune di esempio fornite nell&apos;addestramento.</translation>
    </message>
    <message>
        <source>The two passwords differ. Type them again.</source>
        <translation>Le due password sono diverse. Digitarle di nuovo.</translation>
    </message>
    <message>
        <source>The unit covers more than {max_unit_megapixels} megapixels. Scan it at a lower resolution.</source>
        <translation>L&apos;esemplare supera {max_unit_megapixels} megapixel. Scansionare a una risoluzione inferiore.</translation>
    </message>
    <message>
        <source>The unit is cut off by the edge of the scan. Scan it again, whole.</source>
        <translation>L&apos;esemplare è troncato dal bordo della scansione. Scansionarlo di nuovo per intero.</translation>
    </message>
    <message>
        <source>The unit is marked in {path_name}, which is unusable. {error}</source>
        <translation>L&apos;esemplare è indicato in {path_name}, che è inutilizzabile. {error}</translation>
    </message>
    <message>
        <source>The unit lay badly on the scanner</source>
        <translation>L&apos;esemplare era posizionato male sullo scanner</translation>
    </message>
    <message>
        <source>The unit measures {width_mm:.1f} x {height_mm:.1f} mm at {dpi:.0f} dpi. Plates found: {plate_count}.</source>
        <translation>L&apos;esemplare misura {width_mm:.1f} x {height_mm:.1f} mm a {dpi:.0f} dpi. Lastre trovate: {plate_count}.</translation>
    </message>
    <message>
        <source>The unit overlaps another. Lay them apart and scan them again.</source>
        <translation>L&apos;esemplare si sovrappone a un altro. Separarli e ripetere la scansione.</translation>
    </message>
    <message>
        <source>The unit shows</source>
        <translation>L&apos;esemplare mostra</translation>
    </message>
    <message>
        <source>The width is {value:.1f} mm (limits {lower_limit:.1f} to {upper_limit:.1f} mm).</source>
        <translation>La larghezza è di {value:.1f} mm (limiti da {lower_limit:.1f} a {upper_limit:.1f} mm).</translation>
    </message>
    <message>
        <source>The works has no certificate yet. It is created when a supervisor signs in.</source>
        <translation>Lo stabilimento non ha ancora un certificato. Viene creato all&apos;accesso di un supervisore.</translation>
    </message>
    <message>
        <source>The works&apos; signing certificate has been altered. Verify the records.</source>
        <translation>Il certificato di firma dello stabilimento è stato alterato. Verificare le registrazioni.</translation>
    </message>
    <message>
        <source>The works&apos; signing key has been replaced or removed since the password of {actor_name} was set. If a supervisor replaced it, ask them to set that password.</source>
        <translation>La chiave di firma dello stabilimento è stata sostituita o rimossa dopo l&apos;impostazione della password di {actor_name}. Se l&apos;ha sostituita un supervisore, chiedergli di impostare quella password.</translation>
    </message>
    <message>
        <source>The works&apos; signing key is not the one that this computer saw in this workspace. If a supervisor replaced it, choose Open a workspace, or use &apos;qc-desktop database join&apos;.</source>
        <translation>La chiave di firma dello stabilimento non è quella che questo computer ha visto in quest&apos;area di lavoro. Se l&apos;ha sostituita un supervisore, scegliere «Apri un&apos;area di lavoro» o usare «qc-desktop database join».</translation>
    </message>
    <message>
        <source>The workspace cannot be opened</source>
        <translation>Impossibile aprire l&apos;area di lavoro</translation>
    </message>
    <message>
        <source>The workspace must keep one supervisor. Add another first.</source>
        <translation>L&apos;area di lavoro deve mantenere un supervisore. Prima aggiungerne un altro.</translation>
    </message>
    <message>
        <source>The workspace {parent} is read-only. It can be browsed, verified, exported and backed up.</source>
        <translation>L&apos;area di lavoro {parent} è di sola lettura. Si può consultare, verificare, esportare e salvare in un backup.</translation>
    </message>
    <message>
        <source>The workspace {root} cannot be created: {strerror}. Choose another folder.</source>
        <translation>Impossibile creare l&apos;area di lavoro {root}: {strerror}. Scegliere un&apos;altra cartella.</translation>
    </message>
    <message>
        <source>The workspace {root} cannot be reached. Connect it, or join another.</source>
        <translation>L&apos;area di lavoro {root} non è raggiungibile. Collegarla o sceglierne un&apos;altra.</translation>
    </message>
    <message>
        <source>The {description} has format version {version}, from a newer QC Desktop. Upgrade this one.</source>
        <translation>I dati ({description}) hanno la versione di formato {version}, di un QC Desktop più recente. Aggiornare questo.</translation>
    </message>
    <message>
        <source>The {field_name} is too long. Keep it to {max_length} characters.</source>
        <translation>Il dato «{field_name}» è troppo lungo. Usare al massimo {max_length} caratteri.</translation>
    </message>
    <message>
        <source>The {field_name} must not be empty.</source>
        <translation>Il dato «{field_name}» non può essere vuoto.</translation>
    </message>
    <message>
        <source>The {field} {value} of unit {unit} is out of sequence for its position on the sheet. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>Nel campo {field}, il valore {value} dell&apos;esemplare {unit} è fuori sequenza per la sua posizione sul foglio. Se è così, aggiungere un difetto e risolvere il conflitto. Altrimenti correggere la lettura.</translation>
    </message>
    <message>
        <source>The {missing} is missing for {units} ({source}). Scan it as a rescan, or pair the sides.</source>
        <translation>Manca il {missing} per: {units} ({source}). Riscansionarlo o abbinare i lati.</translation>
    </message>
    <message>
        <source>The {side} has been taught again meanwhile. Draw the zones anew.</source>
        <translation>Il {side} è stato riaddestrato nel frattempo. Ridisegnare le zone.</translation>
    </message>
    <message>
        <source>The {side} has no difference {number}.</source>
        <translation>Il {side} non ha la differenza {number}.</translation>
    </message>
    <message>
        <source>The {side} is in an approved version, so its decisions stand. Teach it again.</source>
        <translation>Il {side} è in una versione approvata, quindi le decisioni restano valide. Riaddestrarlo.</translation>
    </message>
    <message>
        <source>The {side} of {design} has no stored sample and no reviewed good unit. Give good samples.</source>
        <translation>Il {side} di {design} non ha campioni memorizzati né esemplari buoni valutati. Fornire dei campioni buoni.</translation>
    </message>
    <message>
        <source>The {side} of {design} has not been taught.</source>
        <translation>Il {side} di {design} non è stato addestrato.</translation>
    </message>
    <message>
        <source>The {unit_count} units sampled from the accepted lots are too few for reduced inspection at AQL {aql:g}. Further accepted lots add to them.</source>
        <translation>I {unit_count} esemplari campionati dai lotti accettati sono troppo pochi per il collaudo ridotto con AQL {aql:g}. Gli ulteriori lotti accettati si aggiungono.</translation>
    </message>
    <message>
        <source>The {} of {} is taught.</source>
        <translation>Il {} di {} è addestrato.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>There is already a batch {name}, which is no first article of this artwork. Choose another name.</source>
        <translation>Esiste già una partita {name}, che non è un primo articolo di questo esecutivo. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>There is already a batch {new_name}. Choose another name.</source>
        <translation>Esiste già una partita {new_name}. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>There is already a design {design}. Choose another name.</source>
        <translation>Esiste già un soggetto {design}. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>There is already a design {}. Choose another name.</source>
        <translation>Esiste già un soggetto {}. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>There is already an account named {name}. Choose another name.</source>
        <translation>Esiste già un account di nome {name}. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>There is no account named {name}. Check the name.</source>
        <translation>Non esiste un account di nome {name}. Verificare il nome.</translation>
    </message>
    <message>
        <source>There is no batch &apos;{name}&apos;. Check the name.</source>
        <translation>Non esiste la partita «{name}». Verificare il nome.</translation>
    </message>
    <message>
        <source>There is no connection to the database {address}: {cause}. All that was shown as done is stored. When the server is back, repeat the last step.</source>
        <translation>Nessuna connessione al database {address}: {cause}. Tutto ciò che risultava completato è memorizzato. Quando il server torna disponibile, ripetere l&apos;ultimo passo.</translation>
    </message>
    <message>
        <source>There is no design &apos;{name}&apos;. Teach it{hint}.</source>
        <translation>Non esiste il soggetto «{name}». Addestrarlo{hint}.</translation>
    </message>
    <message>
        <source>There is no order below the headings.</source>
        <translation>Sotto le intestazioni non c&apos;è alcun ordine.</translation>
    </message>
    <message>
        <source>There is no readable image.</source>
        <translation>Non c&apos;è un&apos;immagine leggibile.</translation>
    </message>
    <message>
        <source>There is no workspace in {root}. Check the folder&apos;s name.</source>
        <translation>In {root} non c&apos;è un&apos;area di lavoro. Verificare il nome della cartella.</translation>
    </message>
    <message>
        <source>There is too little memory for this image. Close other programs, or scan it smaller.</source>
        <translation>La memoria non basta per questa immagine. Chiudere altri programmi o scansionare a dimensioni minori.</translation>
    </message>
    <message>
        <source>These batches have no uncut sheets.</source>
        <translation>Queste partite non hanno fogli non tagliati.</translation>
    </message>
    <message>
        <source>These filters of the preset have no such value here, and are off: {}.</source>
        <translation>Questi filtri del preset non hanno qui quel valore e sono disattivati: {}.</translation>
    </message>
    <message>
        <source>These samples show the {other} of {design}. Choose scans of its {side}.</source>
        <translation>Questi campioni mostrano il {other} di {design}. Scegliere scansioni del {side}.</translation>
    </message>
    <message>
        <source>These scans are uncut sheets. Mark one unit, and teach again.</source>
        <translation>Queste scansioni sono fogli non tagliati. Indicare un esemplare e riaddestrare.</translation>
    </message>
    <message>
        <source>These shortcuts</source>
        <translation>Queste scorciatoie</translation>
    </message>
    <message>
        <source>They will not be inspected, and the report lists them with your reason.</source>
        <translation>Non verranno ispezionati, e il rapporto li elenca con il motivo indicato.</translation>
    </message>
    <message>
        <source>This back measures {size}, but the front of {design} {other_size}. Check the samples and their scale.</source>
        <translation>Questo retro misura {size}, ma il fronte di {design} misura {other_size}. Verificare i campioni e la loro scala.</translation>
    </message>
    <message>
        <source>This batch has no units</source>
        <translation>Questa partita non ha esemplari</translation>
    </message>
    <message>
        <source>This batch read as rejected on {}. Later decisions changed that.</source>
        <translation>Questa partita risultava rifiutata il {}. Decisioni successive hanno cambiato l&apos;esito.</translation>
    </message>
    <message>
        <source>This cannot be undone. The batch stays on record, a rejection still counts for switching, and the lot&apos;s next batch is tightened.</source>
        <translation>L&apos;operazione è irreversibile. La partita resta agli atti, un rifiuto conta comunque per la commutazione e la prossima partita del lotto è in collaudo rinforzato.</translation>
    </message>
    <message>
        <source>This computer keeps the choice for {}. {} then scans.</source>
        <translation>Questo computer ricorda la scelta per {}. {} avvia poi la scansione.</translation>
    </message>
    <message>
        <source>This computer&apos;s clock says {now}, which is before the records of batch {name}, of {latest_time}. Correct the clock.</source>
        <translation>L&apos;orologio di questo computer indica {now}, prima delle registrazioni della partita {name}, del {latest_time}. Correggere l&apos;orologio.</translation>
    </message>
    <message>
        <source>This decision no longer stands.</source>
        <translation>Questa decisione non è più valida.</translation>
    </message>
    <message>
        <source>This design is retired, and opens no new batch.</source>
        <translation>Questo soggetto è ritirato e non apre nuove partite.</translation>
    </message>
    <message>
        <source>This file cannot be shown.</source>
        <translation>Impossibile mostrare questo file.</translation>
    </message>
    <message>
        <source>This file is signed digitally. Check it against the works&apos; certificate with &apos;qc-desktop verify FILE --certificate FILE.pem&apos;.</source>
        <translation>Questo file è firmato digitalmente. Verificarlo con il certificato dello stabilimento mediante «qc-desktop verify FILE --certificate FILE.pem».</translation>
    </message>
    <message>
        <source>This installation has no PostgreSQL client. Install QC Desktop with its extra: pip install &apos;.[postgresql]&apos;.</source>
        <translation>Questa installazione non ha un client PostgreSQL. Installare QC Desktop con il suo extra: pip install &apos;.[postgresql]&apos;.</translation>
    </message>
    <message>
        <source>This is a recipe of {}, not of {}. Import it under a new name.</source>
        <translation>Questa è una ricetta di {}, non di {}. Importarla con un nuovo nome.</translation>
    </message>
    <message>
        <source>This is a sample inspection: it covers {count:,} of the lot&apos;s {size:,} units.</source>
        <translation>Questo è un collaudo a campione: riguarda {count:,} dei {size:,} esemplari del lotto.</translation>
    </message>
    <message>
        <source>This is a short job: with fewer than 20 good samples, or fewer than 8 sheets, a general noise model stands in for the print&apos;s own variation.</source>
        <translation>Questa è una tiratura breve: con meno di 20 campioni buoni, o meno di 8 fogli, un modello generale di rumore sostituisce la variazione propria della stampa.</translation>
    </message>
    <message>
        <source>This is final: the recipe can then never inspect a batch.</source>
        <translation>È definitivo: la ricetta non potrà mai ispezionare una partita.</translation>
    </message>
    <message>
        <source>This is your own account.</source>
        <translation>Questo è il Suo account.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Questo mese</translation>
    </message>
    <message>
        <source>This page of the PDF holds no scanned image, or a damaged one. If it is the approved design, give it as the artwork. Otherwise scan it again.</source>
        <translation>Questa pagina del PDF non contiene un&apos;immagine scansionata, o ne contiene una danneggiata. Se è il soggetto approvato, fornirla come esecutivo. Altrimenti ripetere la scansione.</translation>
    </message>
    <message>
        <source>This page of the PDF is drawn with vector text or shapes, so it is no scan. If it is the approved design, give it as the artwork.</source>
        <translation>Questa pagina del PDF è disegnata con testo o forme vettoriali, quindi non è una scansione. Se è il soggetto approvato, fornirla come esecutivo.</translation>
    </message>
    <message>
        <source>This place is blank: it shows no print.</source>
        <translation>Questa posizione è vuota: non mostra alcuna stampa.</translation>
    </message>
    <message>
        <source>This recipe can never be used. Correct the print, and teach from new samples.</source>
        <translation>Questa ricetta non potrà mai essere usata. Correggere la stampa e addestrare con nuovi campioni.</translation>
    </message>
    <message>
        <source>This recipe does not check the cut. Teach it from cut units on a dark backing.</source>
        <translation>Questa ricetta non controlla il taglio. Addestrarla con esemplari tagliati su sfondo scuro.</translation>
    </message>
    <message>
        <source>This recipe&apos;s samples were compared with no artwork.</source>
        <translation>I campioni di questa ricetta non sono stati confrontati con alcun esecutivo.</translation>
    </message>
    <message>
        <source>This report is {}</source>
        <translation>Questo rapporto è {}</translation>
    </message>
    <message>
        <source>This report&apos;s wording was translated from English by a language model.</source>
        <translation>Il testo di questo rapporto è stato tradotto dall&apos;inglese da un modello linguistico.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Questa schermata</translation>
    </message>
    <message>
        <source>This side was not scanned</source>
        <translation>Questo lato non è stato scansionato</translation>
    </message>
    <message>
        <source>This station stalled, so the database undid its last step. Repeat that step.</source>
        <translation>Questa postazione si è bloccata, quindi il database ha annullato il suo ultimo passo. Ripeterlo.</translation>
    </message>
    <message>
        <source>This works is set to one-person working: the signer may also have reviewed.</source>
        <translation>Questo stabilimento lavora con operatore unico: chi ha firmato può aver anche valutato.</translation>
    </message>
    <message>
        <source>This workspace already has its first account.</source>
        <translation>Quest&apos;area di lavoro ha già il suo primo account.</translation>
    </message>
    <message>
        <source>This workspace has accounts. Sign in to use it.</source>
        <translation>Quest&apos;area di lavoro ha degli account. Accedere per usarla.</translation>
    </message>
    <message>
        <source>This workspace has moved to a database server. Start QC Desktop again.</source>
        <translation>Quest&apos;area di lavoro è stata spostata su un server di database. Riavviare QC Desktop.</translation>
    </message>
    <message>
        <source>This workspace is on a server already. To change servers, restore a backup there.</source>
        <translation>Quest&apos;area di lavoro è già su un server. Per cambiare server, ripristinarvi un backup.</translation>
    </message>
    <message>
        <source>This workspace keeps its records on a database server. The administrator has its password, which will be kept on this computer only.</source>
        <translation>Quest&apos;area di lavoro tiene le registrazioni su un server di database. L&apos;amministratore ne ha la password, che verrà conservata solo su questo computer.</translation>
    </message>
    <message>
        <source>This workspace was made or upgraded by a newer version of QC Desktop. Install that version.</source>
        <translation>Quest&apos;area di lavoro è stata creata o aggiornata da una versione più recente di QC Desktop. Installare quella versione.</translation>
    </message>
    <message>
        <source>Those scans show the same side, or sheets of different layouts.</source>
        <translation>Quelle scansioni mostrano lo stesso lato, o fogli con disposizione diversa.</translation>
    </message>
    <message>
        <source>Tick at least one finding.</source>
        <translation>Selezionare almeno un rilievo.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Ora</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Al</translation>
    </message>
    <message>
        <source>To change an existing recipe or its rules, give a reason.</source>
        <translation>Per modificare una ricetta esistente o le sue regole, indicare un motivo.</translation>
    </message>
    <message>
        <source>To enable signing, create the first account under Settings, or with &apos;qc-desktop account add&apos;.</source>
        <translation>Per abilitare la firma, creare il primo account in Impostazioni o con «qc-desktop account add».</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>Da esaminare</translation>
    </message>
    <message>
        <source>To pull</source>
        <translation>Da prelevare</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Da valutare</translation>
    </message>
    <message>
        <source>To sign in with</source>
        <translation>Per l&apos;accesso</translation>
    </message>
    <message>
        <source>To submit, attest that the sample was drawn at random.</source>
        <translation>Per presentare la partita, attestare che il campione è stato prelevato in modo casuale.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>Today&apos;s defects</source>
        <translation>Difetti di oggi</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolleranza</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Too bright: {percent:.0f}% of the view is clipped.</source>
        <translation>Troppo chiaro: il {percent:.0f}% dell&apos;inquadratura è saturo.</translation>
    </message>
    <message>
        <source>Too dark: the highlights are at {level} of 255.</source>
        <translation>Troppo scuro: le alte luci sono a {level} su 255.</translation>
    </message>
    <message>
        <source>Too faint to notice at arm&apos;s length</source>
        <translation>Troppo debole per notarlo a distanza di braccio</translation>
    </message>
    <message>
        <source>Too many failed attempts. Try again in {seconds} s.</source>
        <translation>Troppi tentativi falliti. Riprovare tra {seconds} s.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Margine superiore</translation>
    </message>
    <message>
        <source>Training RIAD</source>
        <translation>Addestramento di RIAD</translation>
    </message>
    <message>
        <source>Training the bite detector</source>
        <translation>Addestramento del rilevatore di lacune</translation>
    </message>
    <message>
        <source>Training the comparator</source>
        <translation>Addestramento del comparatore</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Prova la demo</translation>
    </message>
    <message>
        <source>Try the demo…</source>
        <translation>Prova la demo…</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>Disattiva</translation>
    </message>
    <message>
        <source>Two rejections in five lots tighten the plan. After {} lots accepted in a row, within the limit numbers, you may approve reduced inspection.</source>
        <translation>Due rifiuti in cinque lotti rinforzano il piano. Dopo {} lotti consecutivi accettati, entro i numeri limite, si può approvare il collaudo ridotto.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Annulla (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Annullato: {}</translation>
    </message>
    <message>
        <source>Uninspectable</source>
        <translation>Non ispezionabile</translation>
    </message>
    <message>
        <source>Uninspectable, to rescan or judge by eye</source>
        <translation>Non ispezionabili, da riscansionare o giudicare a vista</translation>
    </message>
    <message>
        <source>Uninspectable.</source>
        <translation>Non ispezionabile.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Esemplare</translation>
    </message>
    <message>
        <source>Unit that stays</source>
        <translation>Esemplare che resta</translation>
    </message>
    <message>
        <source>Unit {number} has both sides. Unpair it first.</source>
        <translation>L&apos;esemplare {number} ha entrambi i lati. Prima separarli.</translation>
    </message>
    <message>
        <source>Unit {number} has no open uninspectable scan to judge.</source>
        <translation>L&apos;esemplare {number} non ha scansioni non ispezionabili da giudicare.</translation>
    </message>
    <message>
        <source>Unit {number} is voided. Undo that first.</source>
        <translation>L&apos;esemplare {number} è invalidato. Prima annullare l&apos;invalidazione.</translation>
    </message>
    <message>
        <source>Unit {unit} has no scan of its {side}.</source>
        <translation>L&apos;esemplare {unit} non ha una scansione del {side}.</translation>
    </message>
    <message>
        <source>Unit {unit} has only its {side}, so there is nothing to part.</source>
        <translation>L&apos;esemplare {unit} ha solo il {side}, quindi non c&apos;è nulla da separare.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, but {other_units} has {other_value}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>L&apos;esemplare {unit} ha nel campo {field} il valore {value}; invece {other_units}: {other_value}. Se è così, aggiungere un difetto e risolvere il conflitto. Altrimenti correggere la lettura.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, like unit {other_unit} of batch {batch}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>L&apos;esemplare {unit} ha nel campo {field} il valore {value}, come l&apos;esemplare {other_unit} della partita {batch}. Se è così, aggiungere un difetto e risolvere il conflitto. Altrimenti correggere la lettura.</translation>
    </message>
    <message>
        <source>Unit {unit} has the {field} {value}, like {other_units}. If that is so, add a defect and settle this. If not, correct the reading.</source>
        <translation>L&apos;esemplare {unit} ha nel campo {field} il valore {value}, come: {other_units}. Se è così, aggiungere un difetto e risolvere il conflitto. Altrimenti correggere la lettura.</translation>
    </message>
    <message>
        <source>Unit {unit} lacks the {field} that {other_units} has where the artwork is blank. If that is so, add a defect and settle this.</source>
        <translation>All&apos;esemplare {unit} manca {field}, che {other_units} ha dove l&apos;esecutivo è vuoto. Se è così, aggiungere un difetto e risolvere il conflitto.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to be a teach sample. Void the scan if so, or else settle this.</source>
        <translation>L&apos;esemplare {unit} sembra un campione di addestramento. Se è così, invalidare la scansione, altrimenti risolvere il conflitto.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to repeat unit {other_unit} of batch {batch}. Void the scan if so, or else settle this.</source>
        <translation>L&apos;esemplare {unit} sembra ripetere l&apos;esemplare {other_unit} della partita {batch}. Se è così, invalidare la scansione, altrimenti risolvere il conflitto.</translation>
    </message>
    <message>
        <source>Unit {unit} seems to repeat {other_units}. Void the scan if so, or else settle this.</source>
        <translation>L&apos;esemplare {unit} sembra ripetere: {other_units}. Se è così, invalidare la scansione, altrimenti risolvere il conflitto.</translation>
    </message>
    <message>
        <source>Unit {}</source>
        <translation>Esemplare {}</translation>
    </message>
    <message>
        <source>Unit {}, {}</source>
        <translation>Esemplare {}, {}</translation>
    </message>
    <message>
        <source>Unit {}, {}, zone {}</source>
        <translation>Esemplare {}, {}, zona {}</translation>
    </message>
    <message>
        <source>Unit {}: {}</source>
        <translation>Esemplare {}: {}</translation>
    </message>
    <message>
        <source>Unit&apos;s width</source>
        <translation>Larghezza dell&apos;esemplare</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Esemplari</translation>
    </message>
    <message>
        <source>Units affected</source>
        <translation>Esemplari interessati</translation>
    </message>
    <message>
        <source>Units are numbered within a batch. Name the batch too.</source>
        <translation>Gli esemplari sono numerati all&apos;interno di una partita. Indicare anche la partita.</translation>
    </message>
    <message>
        <source>Units are out of tolerance.</source>
        <translation>Ci sono esemplari fuori tolleranza.</translation>
    </message>
    <message>
        <source>Units in the lot</source>
        <translation>Esemplari nel lotto</translation>
    </message>
    <message>
        <source>Units in the scan</source>
        <translation>Esemplari nella scansione</translation>
    </message>
    <message>
        <source>Units inspected</source>
        <translation>Esemplari ispezionati</translation>
    </message>
    <message>
        <source>Units judged (n)</source>
        <translation>Esemplari giudicati (n)</translation>
    </message>
    <message>
        <source>Units required</source>
        <translation>Esemplari richiesti</translation>
    </message>
    <message>
        <source>Units that were not inspected may have defects, and small or faint ones may be missed. The following pages show each finding, and what was not checked.</source>
        <translation>Gli esemplari non ispezionati possono avere difetti, e quelli piccoli o deboli possono sfuggire. Le pagine seguenti mostrano ogni rilievo e ciò che non è stato controllato.</translation>
    </message>
    <message>
        <source>Units {kept} and {moved} are in one scan. Name a unit of each scan.</source>
        <translation>Gli esemplari {kept} e {moved} sono nella stessa scansione. Indicare un esemplare per scansione.</translation>
    </message>
    <message>
        <source>Unreadable scans that may each hold many units: {units}.</source>
        <translation>Scansioni illeggibili che potrebbero contenere molti esemplari ciascuna: {units}.</translation>
    </message>
    <message>
        <source>Unreviewed or tolerated findings removed: {:,}.</source>
        <translation>Rilievi non valutati o tollerati eliminati: {:,}.</translation>
    </message>
    <message>
        <source>Use that</source>
        <translation>Usa questa</translation>
    </message>
    <message>
        <source>Use the account that your supervisor made for you.</source>
        <translation>Usare l&apos;account creato dal proprio supervisore.</translation>
    </message>
    <message>
        <source>Use the batch that replaced it.</source>
        <translation>Usare la partita che l&apos;ha sostituita.</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usa questi</translation>
    </message>
    <message>
        <source>Use this limit instead of the taught ones</source>
        <translation>Usa questo limite al posto di quelli appresi</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variabile</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdetto</translation>
    </message>
    <message>
        <source>Verify the records</source>
        <translation>Verifica le registrazioni</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Version {version} was never approved, so it can be restored only as a draft.</source>
        <translation>La versione {version} non è mai stata approvata, quindi si può ripristinare solo come bozza.</translation>
    </message>
    <message>
        <source>Version {} is a draft.</source>
        <translation>La versione {} è una bozza.</translation>
    </message>
    <message>
        <source>Version {}: {}</source>
        <translation>Versione {}: {}</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versioni</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Invalida</translation>
    </message>
    <message>
        <source>Void the scan of unit {}</source>
        <translation>Invalida la scansione dell&apos;esemplare {}</translation>
    </message>
    <message>
        <source>Void this scan…</source>
        <translation>Invalida questa scansione…</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Invalidato</translation>
    </message>
    <message>
        <source>Voided a scan ({cause})</source>
        <translation>Invalidata una scansione ({cause})</translation>
    </message>
    <message>
        <source>Voided a scan ({cause}) before reinspection</source>
        <translation>Invalidata una scansione ({cause}) prima della reispezione</translation>
    </message>
    <message>
        <source>Voided by {} ({}): {}</source>
        <translation>Invalidata da {} ({}): {}</translation>
    </message>
    <message>
        <source>Voided scans</source>
        <translation>Scansioni invalidate</translation>
    </message>
    <message>
        <source>Void…</source>
        <translation>Invalida…</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>In attesa</translation>
    </message>
    <message>
        <source>Waiting for scans.</source>
        <translation>In attesa di scansioni.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for {file} and {n:,} other file.</source>
        <comment>Waiting for {file} and {n:,} other files.</comment>
        <translation>
            <numerusform>In attesa di {file} e di {n:,} altro file.</numerusform>
            <numerusform>In attesa di {file} e di altri {n:,} file.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {file}.</source>
        <translation>In attesa di {file}.</translation>
    </message>
    <message>
        <source>Watch a hot folder…</source>
        <translation>Monitora una hot folder…</translation>
    </message>
    <message>
        <source>Watching {} for {}.</source>
        <translation>Monitoraggio di {} per {}.</translation>
    </message>
    <message>
        <source>Welcome to QC Desktop</source>
        <translation>Benvenuti in QC Desktop</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Che cosa è successo</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Che cosa fa</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Che cosa fare</translation>
    </message>
    <message>
        <source>What was inspected and found</source>
        <translation>Che cosa è stato ispezionato e trovato</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rotellina</translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation>Rotellina, trascina</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Where the edge shows, the cut may deviate by {limit}.</source>
        <translation>Dove il bordo è visibile, scostamento ammesso del taglio: {limit}.</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Quali</translation>
    </message>
    <message>
        <source>Who grants the concession</source>
        <translation>Chi concede la deroga</translation>
    </message>
    <message>
        <source>Whole unit, or the difference</source>
        <translation>Esemplare intero o differenza</translation>
    </message>
    <message>
        <source>Whole unit, or the finding</source>
        <translation>Esemplare intero o rilievo</translation>
    </message>
    <message>
        <source>Whole unit, or the finding (F)</source>
        <translation>Esemplare intero o rilievo (F)</translation>
    </message>
    <message>
        <source>Whole units that each have a bite: missing ink. They help to name findings.</source>
        <translation>Esemplari interi, ciascuno con una lacuna, cioè inchiostro mancante. Aiutano a classificare i rilievi.</translation>
    </message>
    <message>
        <source>Why is it approved? It goes on record</source>
        <translation>Perché viene approvata? Resta agli atti</translation>
    </message>
    <message>
        <source>Why is this {} dismissed?</source>
        <translation>Perché si archivia il rilievo «{}»?</translation>
    </message>
    <message>
        <source>Why is this {} downgraded?</source>
        <translation>Perché si declassa il rilievo «{}»?</translation>
    </message>
    <message>
        <source>Why is {} taught again?</source>
        <translation>Perché si riaddestra {}?</translation>
    </message>
    <message>
        <source>Why it is not scanned again</source>
        <translation>Perché non viene riscansionato</translation>
    </message>
    <message>
        <source>Why was unit {} scanned again?</source>
        <translation>Perché l&apos;esemplare {} è stato riscansionato?</translation>
    </message>
    <message>
        <source>Why? It goes on record</source>
        <translation>Perché? Resta agli atti</translation>
    </message>
    <message>
        <source>Widen the dates, or clear the filters.</source>
        <translation>Ampliare le date o azzerare i filtri.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Larghezza</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Larghezza in mm</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>With a device…</source>
        <translation>Con un dispositivo…</translation>
    </message>
    <message>
        <source>With no lot size, nothing is accepted or rejected.</source>
        <translation>Senza numerosità del lotto, nulla viene accettato o rifiutato.</translation>
    </message>
    <message>
        <source>Withdrawn: it no longer applies.</source>
        <translation>Ritirato: non sussiste più.</translation>
    </message>
    <message>
        <source>Within the customer&apos;s limit sample</source>
        <translation>Entro il campione limite del cliente</translation>
    </message>
    <message>
        <source>Without a lot size this is a screening: it has counts and a report, but is neither accepted nor rejected.</source>
        <translation>Senza numerosità del lotto è uno screening: ha conteggi e un rapporto, ma non è né accettato né rifiutato.</translation>
    </message>
    <message>
        <source>Without accounts, anyone at this computer can do everything, and reports are drafts. The first account is a supervisor. From then on, everybody signs in.</source>
        <translation>Senza account, chiunque a questo computer può fare tutto e i rapporti sono bozze. Il primo account è un supervisore. Da quel momento tutti devono accedere.</translation>
    </message>
    <message>
        <source>Works&apos; name</source>
        <translation>Nome stabilimento</translation>
    </message>
    <message>
        <source>Worst class</source>
        <translation>Classe più grave</translation>
    </message>
    <message>
        <source>Write the database&apos;s address as postgresql://USER@HOST[:PORT]/NAME. Its only options are sslmode and sslrootcert.</source>
        <translation>Scrivere l&apos;indirizzo del database come postgresql://UTENTE@HOST[:PORTA]/NOME. Le sole opzioni sono sslmode e sslrootcert.</translation>
    </message>
    <message>
        <source>X, Y, W, H in mm</source>
        <translation>X, Y, L, H in mm</translation>
    </message>
    <message>
        <source>Yellow: threshold</source>
        <translation>Giallo: soglia</translation>
    </message>
    <message>
        <source>You can work on other pages meanwhile. Nothing is recorded until the end.</source>
        <translation>Nel frattempo si può lavorare su altre pagine. Nulla viene registrato fino alla fine.</translation>
    </message>
    <message>
        <source>You have nothing to undo in batch {name}.</source>
        <translation>Non c&apos;è nulla da annullare nella partita {name}.</translation>
    </message>
    <message>
        <source>You reviewed batch {name}, so another supervisor must sign it.</source>
        <translation>Ha valutato la partita {name}, quindi deve firmarla un altro supervisore.</translation>
    </message>
    <message>
        <source>Your decision on unit {} of {} was not stored.</source>
        <translation>La decisione sull&apos;esemplare {} di {} non è stata memorizzata.</translation>
    </message>
    <message>
        <source>Your password</source>
        <translation>La Sua password</translation>
    </message>
    <message>
        <source>Your password has been set elsewhere. Sign in again.</source>
        <translation>La password è stata impostata altrove. Accedere di nuovo.</translation>
    </message>
    <message>
        <source>Your password is changed.</source>
        <translation>La password è stata cambiata.</translation>
    </message>
    <message>
        <source>Your recovery code</source>
        <translation>Il Suo codice di ripristino</translation>
    </message>
    <message>
        <source>Your role has changed. Sign in again.</source>
        <translation>Il Suo ruolo è cambiato. Accedere di nuovo.</translation>
    </message>
    <message>
        <source>ZIP files (*.zip)</source>
        <translation>File ZIP (*.zip)</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Zone {}</source>
        <translation>Zona {}</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Zoom, pan</source>
        <translation>Zoom, spostamento</translation>
    </message>
    <message>
        <source>a control character</source>
        <translation>un carattere di controllo</translation>
    </message>
    <message>
        <source>a count lay between Ac and Re while reduced</source>
        <translation>in collaudo ridotto un conteggio era tra Ac e Re</translation>
    </message>
    <message>
        <source>a lot was rejected under reduced inspection</source>
        <translation>un lotto è stato rifiutato in collaudo ridotto</translation>
    </message>
    <message>
        <source>a supervisor ended reduced inspection</source>
        <translation>un supervisore ha posto fine al collaudo ridotto</translation>
    </message>
    <message>
        <source>abandon, correct or reinspect a batch</source>
        <comment>value</comment>
        <translation>abbandonare, correggere o reispezionare una partita</translation>
    </message>
    <message>
        <source>abandoned</source>
        <comment>value</comment>
        <translation>abbandonata</translation>
    </message>
    <message>
        <source>accepted</source>
        <comment>value</comment>
        <translation>accettato</translation>
    </message>
    <message>
        <source>account name</source>
        <comment>value</comment>
        <translation>nome dell&apos;account</translation>
    </message>
    <message>
        <source>account {name} enabled: {enabled}</source>
        <translation>account {name} attivo: {enabled}</translation>
    </message>
    <message>
        <source>add</source>
        <comment>value</comment>
        <translation>aggiunta</translation>
    </message>
    <message>
        <source>added a signing certificate</source>
        <translation>aggiunto un certificato di firma</translation>
    </message>
    <message>
        <source>added {name} as {role}</source>
        <translation>aggiunto {name} come {role}</translation>
    </message>
    <message>
        <source>agrees with {fields}</source>
        <translation>coincide con {fields}</translation>
    </message>
    <message>
        <source>any</source>
        <comment>value</comment>
        <translation>qualsiasi</translation>
    </message>
    <message>
        <source>any error in the artwork itself</source>
        <translation>qualsiasi errore nell&apos;esecutivo stesso</translation>
    </message>
    <message>
        <source>any error that all the teach samples share</source>
        <translation>qualsiasi errore comune a tutti i campioni di addestramento</translation>
    </message>
    <message>
        <source>anything seen only under UV or IR light</source>
        <translation>tutto ciò che è visibile solo a luce UV o IR</translation>
    </message>
    <message>
        <source>approve reduced</source>
        <comment>value</comment>
        <translation>approvazione del collaudo ridotto</translation>
    </message>
    <message>
        <source>approved</source>
        <comment>value</comment>
        <translation>approvata</translation>
    </message>
    <message>
        <source>approver&apos;s name</source>
        <comment>value</comment>
        <translation>nome di chi approva</translation>
    </message>
    <message>
        <source>artwork difference {number} {decision}</source>
        <translation>differenza {number} dall&apos;esecutivo: {decision}</translation>
    </message>
    <message>
        <source>as scanned</source>
        <translation>come scansionato</translation>
    </message>
    <message>
        <source>attempt to sign in</source>
        <comment>value</comment>
        <translation>tentativo di accesso</translation>
    </message>
    <message>
        <source>auditor</source>
        <comment>value</comment>
        <translation>auditor</translation>
    </message>
    <message>
        <source>back</source>
        <comment>value</comment>
        <translation>retro</translation>
    </message>
    <message>
        <source>back up</source>
        <comment>value</comment>
        <translation>eseguire backup</translation>
    </message>
    <message>
        <source>back up the workspace</source>
        <comment>value</comment>
        <translation>backup dell&apos;area di lavoro</translation>
    </message>
    <message>
        <source>barcode</source>
        <comment>value</comment>
        <translation>codice a barre</translation>
    </message>
    <message>
        <source>batch</source>
        <comment>value</comment>
        <translation>partita</translation>
    </message>
    <message>
        <source>batch {name} is now {state}</source>
        <translation>la partita {name} ora è {state}</translation>
    </message>
    <message>
        <source>batch&apos;s name</source>
        <comment>value</comment>
        <translation>nome della partita</translation>
    </message>
    <message>
        <source>beyond a control limit</source>
        <translation>oltre un limite di controllo</translation>
    </message>
    <message>
        <source>bite</source>
        <comment>value</comment>
        <translation>lacuna</translation>
    </message>
    <message>
        <source>cannot be read ({strerror})</source>
        <translation>non è leggibile ({strerror})</translation>
    </message>
    <message>
        <source>certificates row {id} is not endorsed by the works&apos; signing key.</source>
        <translation>La riga {id} di certificates non è convalidata dalla chiave di firma dello stabilimento.</translation>
    </message>
    <message>
        <source>change own password</source>
        <comment>value</comment>
        <translation>cambiare la propria password</translation>
    </message>
    <message>
        <source>change the works&apos; settings</source>
        <comment>value</comment>
        <translation>modificare le impostazioni dello stabilimento</translation>
    </message>
    <message>
        <source>changed the report directory</source>
        <translation>cambiata la directory dei rapporti</translation>
    </message>
    <message>
        <source>check digit {scheme}</source>
        <translation>cifra di controllo {scheme}</translation>
    </message>
    <message>
        <source>closed</source>
        <comment>value</comment>
        <translation>chiusa</translation>
    </message>
    <message>
        <source>colour</source>
        <comment>value</comment>
        <translation>colore</translation>
    </message>
    <message>
        <source>column</source>
        <comment>value</comment>
        <translation>colonna</translation>
    </message>
    <message>
        <source>comparator</source>
        <comment>value</comment>
        <translation>comparatore</translation>
    </message>
    <message>
        <source>concession</source>
        <comment>value</comment>
        <translation>deroga</translation>
    </message>
    <message>
        <source>confirm</source>
        <comment>value</comment>
        <translation>conferma</translation>
    </message>
    <message>
        <source>confirmed</source>
        <comment>value</comment>
        <translation>confermato</translation>
    </message>
    <message>
        <source>constant</source>
        <comment>value</comment>
        <translation>costante</translation>
    </message>
    <message>
        <source>correct reading</source>
        <comment>value</comment>
        <translation>correzione della lettura</translation>
    </message>
    <message>
        <source>corrected value</source>
        <comment>value</comment>
        <translation>valore corretto</translation>
    </message>
    <message>
        <source>corrective action</source>
        <comment>value</comment>
        <translation>azione correttiva</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>non è risultato leggibile</translation>
    </message>
    <message>
        <source>could not deliver a report</source>
        <translation>impossibile consegnare un rapporto</translation>
    </message>
    <message>
        <source>crease or tear</source>
        <comment>value</comment>
        <translation>piega o strappo</translation>
    </message>
    <message>
        <source>critical</source>
        <comment>value</comment>
        <translation>critico</translation>
    </message>
    <message>
        <source>current</source>
        <comment>value</comment>
        <translation>attuale</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>su misura</translation>
    </message>
    <message>
        <source>customer</source>
        <comment>value</comment>
        <translation>cliente</translation>
    </message>
    <message>
        <source>cut</source>
        <comment>value</comment>
        <translation>taglio</translation>
    </message>
    <message>
        <source>dark</source>
        <comment>value</comment>
        <translation>scuro</translation>
    </message>
    <message>
        <source>day</source>
        <comment>value</comment>
        <translation>giorno</translation>
    </message>
    <message>
        <source>decodability</source>
        <comment>value</comment>
        <translation>decodificabilità</translation>
    </message>
    <message>
        <source>defect downgraded</source>
        <comment>value</comment>
        <translation>difetto declassato</translation>
    </message>
    <message>
        <source>defect lost</source>
        <comment>value</comment>
        <translation>difetto perso</translation>
    </message>
    <message>
        <source>defects</source>
        <comment>value</comment>
        <translation>difetti</translation>
    </message>
    <message>
        <source>delivered a report</source>
        <translation>consegnato un rapporto</translation>
    </message>
    <message>
        <source>design</source>
        <comment>value</comment>
        <translation>soggetto</translation>
    </message>
    <message>
        <source>design {name} retired: {is_retired}</source>
        <translation>soggetto {name} ritirato: {is_retired}</translation>
    </message>
    <message>
        <source>design&apos;s name</source>
        <comment>value</comment>
        <translation>nome del soggetto</translation>
    </message>
    <message>
        <source>detail</source>
        <comment>value</comment>
        <translation>dettaglio</translation>
    </message>
    <message>
        <source>deviation</source>
        <comment>value</comment>
        <translation>deviazione</translation>
    </message>
    <message>
        <source>device</source>
        <comment>value</comment>
        <translation>dispositivo</translation>
    </message>
    <message>
        <source>discarded</source>
        <comment>value</comment>
        <translation>scartata</translation>
    </message>
    <message>
        <source>dismiss</source>
        <comment>value</comment>
        <translation>archiviazione</translation>
    </message>
    <message>
        <source>dismissed</source>
        <comment>value</comment>
        <translation>archiviato</translation>
    </message>
    <message>
        <source>disposition {disposition}</source>
        <translation>destinazione: {disposition}</translation>
    </message>
    <message>
        <source>disposition {}</source>
        <translation>destinazione: {}</translation>
    </message>
    <message>
        <source>doubling</source>
        <comment>value</comment>
        <translation>sdoppiamento</translation>
    </message>
    <message>
        <source>downgraded to {severity}</source>
        <translation>declassato a {severity}</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>draft</source>
        <comment>value</comment>
        <translation>bozza</translation>
    </message>
    <message>
        <source>draft {summary}</source>
        <translation>bozza: {summary}</translation>
    </message>
    <message>
        <source>dropped</source>
        <comment>value</comment>
        <translation>escluso</translation>
    </message>
    <message>
        <source>duplex</source>
        <comment>value</comment>
        <translation>fronte-retro</translation>
    </message>
    <message>
        <source>each must match</source>
        <translation>tutti devono corrispondere</translation>
    </message>
    <message>
        <source>earlier</source>
        <comment>value</comment>
        <translation>precedente</translation>
    </message>
    <message>
        <source>edge contrast</source>
        <comment>value</comment>
        <translation>contrasto dei bordi</translation>
    </message>
    <message>
        <source>edit rules</source>
        <comment>value</comment>
        <translation>modificare le regole</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>value</comment>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>expected value</source>
        <comment>value</comment>
        <translation>valore atteso</translation>
    </message>
    <message>
        <source>export</source>
        <comment>value</comment>
        <translation>esportare</translation>
    </message>
    <message>
        <source>export a batch</source>
        <comment>value</comment>
        <translation>esportare una partita</translation>
    </message>
    <message>
        <source>export a recipe</source>
        <comment>value</comment>
        <translation>esportare una ricetta</translation>
    </message>
    <message>
        <source>export findings</source>
        <comment>value</comment>
        <translation>esportare i rilievi</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>class of defect</comment>
        <translation>non superato</translation>
    </message>
    <message>
        <source>failed</source>
        <comment>value</comment>
        <translation>non superata</translation>
    </message>
    <message>
        <source>failed attempt to sign in as {name}</source>
        <translation>tentativo di accesso fallito come {name}</translation>
    </message>
    <message>
        <source>false alarm removed</source>
        <comment>value</comment>
        <translation>falso allarme eliminato</translation>
    </message>
    <message>
        <source>feeder</source>
        <comment>value</comment>
        <translation>alimentatore</translation>
    </message>
    <message>
        <source>field&apos;s name</source>
        <comment>value</comment>
        <translation>nome del campo</translation>
    </message>
    <message>
        <source>finding removed</source>
        <comment>value</comment>
        <translation>rilievo eliminato</translation>
    </message>
    <message>
        <source>fit</source>
        <comment>value</comment>
        <translation>conforme</translation>
    </message>
    <message>
        <source>flatbed</source>
        <comment>value</comment>
        <translation>piano</translation>
    </message>
    <message>
        <source>format {mask}</source>
        <translation>formato {mask}</translation>
    </message>
    <message>
        <source>front</source>
        <comment>value</comment>
        <translation>fronte</translation>
    </message>
    <message>
        <source>front and back</source>
        <translation>fronte e retro</translation>
    </message>
    <message>
        <source>front only</source>
        <translation>solo fronte</translation>
    </message>
    <message>
        <source>full name</source>
        <comment>value</comment>
        <translation>nome completo</translation>
    </message>
    <message>
        <source>grade</source>
        <comment>value</comment>
        <translation>grado</translation>
    </message>
    <message>
        <source>gutter</source>
        <comment>value</comment>
        <translation>interspazio</translation>
    </message>
    <message>
        <source>handed in files to inspect</source>
        <translation>consegnati file da ispezionare</translation>
    </message>
    <message>
        <source>has been changed</source>
        <translation>è stato modificato</translation>
    </message>
    <message>
        <source>has the box {box}, which is empty or outside the design of {frame_px} pixels</source>
        <translation>ha il riquadro {box}, che è vuoto o fuori dal soggetto di {frame_px} pixel</translation>
    </message>
    <message>
        <source>has the minimum grade {min_grade}; use more than 0 and at most {max_grade:g}</source>
        <translation>ha il grado minimo {min_grade}; usare più di 0 e al massimo {max_grade:g}</translation>
    </message>
    <message>
        <source>has the orientation {orientation_deg}; use 0, 90, 180 or 270</source>
        <translation>ha l&apos;orientamento {orientation_deg}; usare 0, 90, 180 o 270</translation>
    </message>
    <message>
        <source>high</source>
        <comment>value</comment>
        <translation>alta</translation>
    </message>
    <message>
        <source>highest</source>
        <comment>value</comment>
        <translation>massima</translation>
    </message>
    <message>
        <source>ink colour</source>
        <comment>value</comment>
        <translation>colore dell&apos;inchiostro</translation>
    </message>
    <message>
        <source>inspect</source>
        <comment>value</comment>
        <translation>ispezionare</translation>
    </message>
    <message>
        <source>inspected</source>
        <comment>value</comment>
        <translation>ispezionato</translation>
    </message>
    <message>
        <source>inspected {file}</source>
        <translation>ispezionato {file}</translation>
    </message>
    <message>
        <source>inspection resumed after corrective action</source>
        <translation>collaudo ripreso dopo un&apos;azione correttiva</translation>
    </message>
    <message>
        <source>inspector</source>
        <comment>value</comment>
        <translation>ispettore</translation>
    </message>
    <message>
        <source>is constant, so it needs a value</source>
        <translation>è costante, quindi richiede un valore</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>manca</translation>
    </message>
    <message>
        <source>is not a barcode, so it has no symbology or GS1 element</source>
        <translation>non è un codice a barre, quindi non ha simbologia né elemento GS1</translation>
    </message>
    <message>
        <source>is not a whole barcode, so it has no grade</source>
        <translation>non è un codice a barre intero, quindi non ha un grado</translation>
    </message>
    <message>
        <source>issued a recovery code to {name}</source>
        <translation>emesso un codice di ripristino per {name}</translation>
    </message>
    <message>
        <source>judge by eye</source>
        <comment>value</comment>
        <translation>giudizio a vista</translation>
    </message>
    <message>
        <source>judged by eye</source>
        <translation>giudicato a vista</translation>
    </message>
    <message>
        <source>lapsed</source>
        <comment>value</comment>
        <translation>decaduto</translation>
    </message>
    <message>
        <source>levels</source>
        <comment>value</comment>
        <translation>livelli</translation>
    </message>
    <message>
        <source>light</source>
        <comment>value</comment>
        <translation>chiaro</translation>
    </message>
    <message>
        <source>linked {name} to the works&apos; signing key</source>
        <translation>collegato {name} alla chiave di firma dello stabilimento</translation>
    </message>
    <message>
        <source>lot {} of {:,}</source>
        <translation>lotto {} di {:,}</translation>
    </message>
    <message>
        <source>lot&apos;s name</source>
        <comment>value</comment>
        <translation>nome del lotto</translation>
    </message>
    <message>
        <source>low</source>
        <comment>value</comment>
        <translation>bassa</translation>
    </message>
    <message>
        <source>lowest</source>
        <comment>value</comment>
        <translation>minima</translation>
    </message>
    <message>
        <source>lowest {lowest:.1f}, median {median:.1f}</source>
        <translation>minimo {lowest:.1f}, mediana {median:.1f}</translation>
    </message>
    <message>
        <source>made {name} {role}</source>
        <translation>ruolo di {name}: {role}</translation>
    </message>
    <message>
        <source>major</source>
        <comment>value</comment>
        <translation>maggiore</translation>
    </message>
    <message>
        <source>manage accounts</source>
        <comment>value</comment>
        <translation>gestire gli account</translation>
    </message>
    <message>
        <source>marginal</source>
        <comment>value</comment>
        <translation>al limite</translation>
    </message>
    <message>
        <source>max {limit}</source>
        <translation>max {limit}</translation>
    </message>
    <message>
        <source>min reflectance</source>
        <comment>value</comment>
        <translation>riflettanza minima</translation>
    </message>
    <message>
        <source>min {limit}</source>
        <translation>min {limit}</translation>
    </message>
    <message>
        <source>minimum grade {grade:g}</source>
        <translation>grado minimo {grade:g}</translation>
    </message>
    <message>
        <source>minor</source>
        <comment>value</comment>
        <translation>minore</translation>
    </message>
    <message>
        <source>miscut</source>
        <comment>value</comment>
        <translation>taglio errato</translation>
    </message>
    <message>
        <source>misregister</source>
        <comment>value</comment>
        <translation>fuori registro</translation>
    </message>
    <message>
        <source>missed defect found</source>
        <comment>value</comment>
        <translation>difetto sfuggito trovato</translation>
    </message>
    <message>
        <source>missing</source>
        <comment>value</comment>
        <translation>mancante</translation>
    </message>
    <message>
        <source>missing print</source>
        <comment>value</comment>
        <translation>stampa mancante</translation>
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
        <translation>modulazione</translation>
    </message>
    <message>
        <source>month</source>
        <comment>value</comment>
        <translation>mese</translation>
    </message>
    <message>
        <source>mottle</source>
        <comment>value</comment>
        <translation>nuvolatura</translation>
    </message>
    <message>
        <source>must agree with {unknown!r}, which is not a field</source>
        <translation>deve coincidere con {unknown!r}, che non è un campo</translation>
    </message>
    <message>
        <source>n {:,}, Ac {} / Re {}</source>
        <translation>n {:,}, Ac {} / Re {}</translation>
    </message>
    <message>
        <source>needs a unique name without &apos;=&apos;</source>
        <translation>richiede un nome univoco senza «=»</translation>
    </message>
    <message>
        <source>new finding</source>
        <comment>value</comment>
        <translation>nuovo rilievo</translation>
    </message>
    <message>
        <source>nine in a row on one side of the mean</source>
        <translation>nove consecutivi dallo stesso lato della media</translation>
    </message>
    <message>
        <source>no plan</source>
        <translation>nessun piano</translation>
    </message>
    <message>
        <source>no switching rule has applied</source>
        <translation>non si è applicata alcuna regola di commutazione</translation>
    </message>
    <message>
        <source>no {side}</source>
        <translation>manca il {side}</translation>
    </message>
    <message>
        <source>none</source>
        <comment>value</comment>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>none accepted</source>
        <translation>nessuno ammesso</translation>
    </message>
    <message>
        <source>none of the sizes tried</source>
        <translation>nessuna delle dimensioni provate</translation>
    </message>
    <message>
        <source>none was recorded</source>
        <translation>nessuno registrato</translation>
    </message>
    <message>
        <source>normal</source>
        <comment>value</comment>
        <translation>normale</translation>
    </message>
    <message>
        <source>not a unit of this lot</source>
        <comment>value</comment>
        <translation>non è un esemplare di questo lotto</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non conteggiato</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non misurato</translation>
    </message>
    <message>
        <source>not released</source>
        <translation>non rilasciato</translation>
    </message>
    <message>
        <source>of the first {:,}; limit {}</source>
        <translation>dei primi {:,}; limite {}</translation>
    </message>
    <message>
        <source>of {:,} to pull</source>
        <translation>su {:,} da prelevare</translation>
    </message>
    <message>
        <source>one of {count:,} listed values</source>
        <translation>uno dei {count:,} valori elencati</translation>
    </message>
    <message>
        <source>open</source>
        <comment>value</comment>
        <translation>aperta</translation>
    </message>
    <message>
        <source>open batches</source>
        <comment>value</comment>
        <translation>aprire partite</translation>
    </message>
    <message>
        <source>opened batch {name}</source>
        <translation>aperta la partita {name}</translation>
    </message>
    <message>
        <source>or length</source>
        <translation>o lunghezza</translation>
    </message>
    <message>
        <source>order</source>
        <comment>value</comment>
        <translation>ordine</translation>
    </message>
    <message>
        <source>other</source>
        <comment>value</comment>
        <translation>altro</translation>
    </message>
    <message>
        <source>overdue</source>
        <comment>value</comment>
        <translation>scaduta</translation>
    </message>
    <message>
        <source>pair sides</source>
        <comment>value</comment>
        <translation>abbinamento dei lati</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>class of defect</comment>
        <translation>superato</translation>
    </message>
    <message>
        <source>passed</source>
        <comment>value</comment>
        <translation>superata</translation>
    </message>
    <message>
        <source>pending</source>
        <comment>value</comment>
        <translation>in sospeso</translation>
    </message>
    <message>
        <source>per batch</source>
        <comment>value</comment>
        <translation>per partita</translation>
    </message>
    <message>
        <source>plate strength</source>
        <comment>value</comment>
        <translation>intensità della lastra</translation>
    </message>
    <message>
        <source>position step {step}</source>
        <translation>passo per posizione {step}</translation>
    </message>
    <message>
        <source>press</source>
        <comment>value</comment>
        <translation>macchina</translation>
    </message>
    <message>
        <source>print a report</source>
        <comment>value</comment>
        <translation>stampare un rapporto</translation>
    </message>
    <message>
        <source>quiet zone</source>
        <comment>value</comment>
        <translation>zona di quiete</translation>
    </message>
    <message>
        <source>ratio</source>
        <comment>value</comment>
        <translation>rapporto</translation>
    </message>
    <message>
        <source>read</source>
        <comment>value</comment>
        <translation>leggere</translation>
    </message>
    <message>
        <source>reason</source>
        <comment>value</comment>
        <translation>motivo</translation>
    </message>
    <message>
        <source>recipe version {version}: {change}</source>
        <translation>ricetta versione {version}: {change}</translation>
    </message>
    <message>
        <source>reclassify</source>
        <comment>value</comment>
        <translation>riclassificazione</translation>
    </message>
    <message>
        <source>reduced</source>
        <comment>value</comment>
        <translation>ridotto</translation>
    </message>
    <message>
        <source>register</source>
        <comment>value</comment>
        <translation>registro</translation>
    </message>
    <message>
        <source>reject</source>
        <comment>value</comment>
        <translation>rifiuto</translation>
    </message>
    <message>
        <source>rejected</source>
        <comment>value</comment>
        <translation>rifiutato</translation>
    </message>
    <message>
        <source>release</source>
        <comment>value</comment>
        <translation>rilascio</translation>
    </message>
    <message>
        <source>renamed a design to {name}</source>
        <translation>soggetto rinominato in {name}</translation>
    </message>
    <message>
        <source>reopen</source>
        <comment>value</comment>
        <translation>riaprire</translation>
    </message>
    <message>
        <source>repeats another scan</source>
        <comment>value</comment>
        <translation>ripete un&apos;altra scansione</translation>
    </message>
    <message>
        <source>replace the signing key</source>
        <comment>value</comment>
        <translation>sostituire la chiave di firma</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>value</comment>
        <translation>sostituita</translation>
    </message>
    <message>
        <source>reports row {report_id} is not endorsed by the works&apos; signing key: no supervisor signed it as it is now.</source>
        <translation>La riga {report_id} di reports non è convalidata dalla chiave di firma dello stabilimento: nessun supervisore l&apos;ha firmata così com&apos;è ora.</translation>
    </message>
    <message>
        <source>reports row {report_id} is signed at {timestamp}, before its batch&apos;s earlier records of {latest_time}: see audit entry {id}.</source>
        <translation>La riga {report_id} di reports è firmata il {timestamp}, prima delle precedenti registrazioni della sua partita, del {latest_time}: vedere la voce di audit {id}.</translation>
    </message>
    <message>
        <source>rescan</source>
        <comment>value</comment>
        <translation>nuova scansione</translation>
    </message>
    <message>
        <source>rescanned</source>
        <translation>riscansionato</translation>
    </message>
    <message>
        <source>resubmit a lot as more than a tenth smaller</source>
        <comment>value</comment>
        <translation>ripresentare un lotto ridotto di oltre un decimo</translation>
    </message>
    <message>
        <source>resubmitted as {resubmitted_as}</source>
        <translation>ripresentata come {resubmitted_as}</translation>
    </message>
    <message>
        <source>review</source>
        <comment>value</comment>
        <translation>valutare</translation>
    </message>
    <message>
        <source>revoke reduced</source>
        <comment>value</comment>
        <translation>revoca del collaudo ridotto</translation>
    </message>
    <message>
        <source>riad</source>
        <comment>value</comment>
        <translation>RIAD</translation>
    </message>
    <message>
        <source>row</source>
        <comment>value</comment>
        <translation>riga</translation>
    </message>
    <message>
        <source>row {}, column {}</source>
        <translation>riga {}, colonna {}</translation>
    </message>
    <message>
        <source>save a report</source>
        <comment>value</comment>
        <translation>salvare un rapporto</translation>
    </message>
    <message>
        <source>scanimage is missing. Install the package sane-utils.</source>
        <translation>Manca scanimage. Installare il pacchetto sane-utils.</translation>
    </message>
    <message>
        <source>screening</source>
        <comment>value</comment>
        <translation>screening</translation>
    </message>
    <message>
        <source>scribble</source>
        <comment>value</comment>
        <translation>scarabocchio</translation>
    </message>
    <message>
        <source>serial number</source>
        <comment>value</comment>
        <translation>numero di serie</translation>
    </message>
    <message>
        <source>set a report language</source>
        <translation>impostata una lingua dei rapporti</translation>
    </message>
    <message>
        <source>set the password of {name}</source>
        <translation>impostata la password di {name}</translation>
    </message>
    <message>
        <source>settle conflict</source>
        <comment>value</comment>
        <translation>risoluzione del conflitto</translation>
    </message>
    <message>
        <source>settled</source>
        <comment>value</comment>
        <translation>risolto</translation>
    </message>
    <message>
        <source>shading</source>
        <comment>value</comment>
        <translation>ombreggiatura</translation>
    </message>
    <message>
        <source>sheet {sheet}, row {row}, column {column}</source>
        <translation>foglio {sheet}, riga {row}, colonna {column}</translation>
    </message>
    <message>
        <source>sheet {}, row {}, column {}</source>
        <translation>foglio {}, riga {}, colonna {}</translation>
    </message>
    <message>
        <source>shift</source>
        <comment>value</comment>
        <translation>turno</translation>
    </message>
    <message>
        <source>sign</source>
        <comment>value</comment>
        <translation>firmare</translation>
    </message>
    <message>
        <source>sign in</source>
        <comment>value</comment>
        <translation>accedere</translation>
    </message>
    <message>
        <source>signed</source>
        <comment>value</comment>
        <translation>firmata</translation>
    </message>
    <message>
        <source>signed revision {revision}: {result}, disposition {disposition}</source>
        <translation>firmata la revisione {revision}: {result}, destinazione: {disposition}</translation>
    </message>
    <message>
        <source>six in a row rising or falling</source>
        <translation>sei consecutivi in crescita o in calo</translation>
    </message>
    <message>
        <source>skipped</source>
        <comment>value</comment>
        <translation>ignorato</translation>
    </message>
    <message>
        <source>smear</source>
        <comment>value</comment>
        <translation>sbavatura</translation>
    </message>
    <message>
        <source>sort</source>
        <comment>value</comment>
        <translation>cernita</translation>
    </message>
    <message>
        <source>spot</source>
        <comment>value</comment>
        <translation>puntino</translation>
    </message>
    <message>
        <source>stain</source>
        <comment>value</comment>
        <translation>macchia</translation>
    </message>
    <message>
        <source>station check of {station}</source>
        <translation>verifica della postazione {station}</translation>
    </message>
    <message>
        <source>streak</source>
        <comment>value</comment>
        <translation>striatura</translation>
    </message>
    <message>
        <source>submit</source>
        <comment>value</comment>
        <translation>presentare</translation>
    </message>
    <message>
        <source>submitted</source>
        <comment>value</comment>
        <translation>presentata</translation>
    </message>
    <message>
        <source>superseded</source>
        <comment>value</comment>
        <translation>superato</translation>
    </message>
    <message>
        <source>supervisor</source>
        <comment>value</comment>
        <translation>supervisore</translation>
    </message>
    <message>
        <source>suspect</source>
        <comment>value</comment>
        <translation>sospetto</translation>
    </message>
    <message>
        <source>symbol contrast</source>
        <comment>value</comment>
        <translation>contrasto del simbolo</translation>
    </message>
    <message>
        <source>system</source>
        <comment>value</comment>
        <translation>sistema</translation>
    </message>
    <message>
        <source>teach</source>
        <comment>value</comment>
        <translation>addestrare</translation>
    </message>
    <message>
        <source>text</source>
        <comment>value</comment>
        <translation>testo</translation>
    </message>
    <message>
        <source>the example bite {path_name}</source>
        <translation>la lacuna di esempio {path_name}</translation>
    </message>
    <message>
        <source>the lot is resubmitted</source>
        <translation>il lotto è ripresentato</translation>
    </message>
    <message>
        <source>the values of variable text and barcodes, such as lot or serial numbers</source>
        <translation>i valori di testi variabili e codici a barre, come numeri di lotto o di serie</translation>
    </message>
    <message>
        <source>the {name} detector</source>
        <translation>rilevatore «{name}»</translation>
    </message>
    <message>
        <source>the {}, which is not taught</source>
        <translation>il {}, che non è addestrato</translation>
    </message>
    <message>
        <source>tightened</source>
        <comment>value</comment>
        <translation>rinforzato</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>da valutare</translation>
    </message>
    <message>
        <source>tolerated</source>
        <comment>value</comment>
        <translation>tollerato</translation>
    </message>
    <message>
        <source>two of three near a control limit</source>
        <translation>due su tre vicini a un limite di controllo</translation>
    </message>
    <message>
        <source>undecided</source>
        <comment>class of defect</comment>
        <translation>non deciso</translation>
    </message>
    <message>
        <source>undecided</source>
        <comment>value</comment>
        <translation>non deciso</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>value</comment>
        <translation>annullamento</translation>
    </message>
    <message>
        <source>uninspectable</source>
        <comment>value</comment>
        <translation>non ispezionabile</translation>
    </message>
    <message>
        <source>unique</source>
        <comment>value</comment>
        <translation>univoco</translation>
    </message>
    <message>
        <source>unit {number}</source>
        <translation>esemplare {number}</translation>
    </message>
    <message numerus="yes">
        <source>unit {units}</source>
        <comment>units {units}</comment>
        <translation>
            <numerusform>esemplare {units}</numerusform>
            <numerusform>esemplari {units}</numerusform>
        </translation>
    </message>
    <message>
        <source>unit {}</source>
        <translation>esemplare {}</translation>
    </message>
    <message>
        <source>units {units} and {n} more</source>
        <translation>esemplari {units} e altri {n}</translation>
    </message>
    <message>
        <source>unknown</source>
        <comment>value</comment>
        <translation>sconosciuto</translation>
    </message>
    <message>
        <source>unreadable</source>
        <comment>value</comment>
        <translation>illeggibile</translation>
    </message>
    <message>
        <source>unreviewed</source>
        <comment>value</comment>
        <translation>non valutato</translation>
    </message>
    <message>
        <source>unused error correction</source>
        <comment>value</comment>
        <translation>correzione d&apos;errore inutilizzata</translation>
    </message>
    <message>
        <source>up to {taught_cut_limit_mm:.2f} mm</source>
        <translation>fino a {taught_cut_limit_mm:.2f} mm</translation>
    </message>
    <message>
        <source>use the recovery code</source>
        <comment>value</comment>
        <translation>usare il codice di ripristino</translation>
    </message>
    <message>
        <source>variable text and barcodes outside the fields listed under Content</source>
        <translation>testi variabili e codici a barre fuori dai campi elencati in Contenuto</translation>
    </message>
    <message>
        <source>verify</source>
        <comment>value</comment>
        <translation>verificare</translation>
    </message>
    <message>
        <source>viewed {unit}</source>
        <translation>visualizzato: {unit}</translation>
    </message>
    <message>
        <source>void</source>
        <comment>value</comment>
        <translation>invalidazione</translation>
    </message>
    <message>
        <source>void a scan that has findings</source>
        <comment>value</comment>
        <translation>invalidare una scansione con rilievi</translation>
    </message>
    <message>
        <source>voided</source>
        <comment>value</comment>
        <translation>invalidato</translation>
    </message>
    <message>
        <source>voided</source>
        <translation>invalidato</translation>
    </message>
    <message>
        <source>waiting</source>
        <comment>value</comment>
        <translation>in attesa</translation>
    </message>
    <message>
        <source>week</source>
        <comment>value</comment>
        <translation>settimana</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>complessivo</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <comment>value</comment>
        <translation>ritirato</translation>
    </message>
    <message>
        <source>works&apos; name</source>
        <comment>value</comment>
        <translation>nome dello stabilimento</translation>
    </message>
    <message>
        <source>wrong code</source>
        <comment>value</comment>
        <translation>codice errato</translation>
    </message>
    <message>
        <source>wrong text</source>
        <comment>value</comment>
        <translation>testo errato</translation>
    </message>
    <message>
        <source>yyyy-MM-dd</source>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>zone {}</source>
        <translation>zona {}</translation>
    </message>
    <message>
        <source>{:,} at {:g} mm across, {:g} mm down</source>
        <translation>{:,} a {:g} mm da sinistra, {:g} mm dall&apos;alto</translation>
    </message>
    <message>
        <source>{:,} confirmed, {:,} dismissed</source>
        <translation>confermati: {:,}, archiviati: {:,}</translation>
    </message>
    <message>
        <source>{:,} files in {}</source>
        <translation>{:,} file in {}</translation>
    </message>
    <message>
        <source>{:,} of {:,}</source>
        <translation>{:,} di {:,}</translation>
    </message>
    <message>
        <source>{:,} of {:,} units affected ({:.2%})</source>
        <translation>{:,} su {:,} interessati ({:.2%})</translation>
    </message>
    <message>
        <source>{:,} to review</source>
        <translation>{:,} da valutare</translation>
    </message>
    <message>
        <source>{:,} to {:,}</source>
        <translation>da {:,} a {:,}</translation>
    </message>
    <message>
        <source>{:,} uninspectable</source>
        <translation>non ispezionabili: {:,}</translation>
    </message>
    <message>
        <source>{:,} units</source>
        <translation>{:,} esemplari</translation>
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
        <translation>{account_name} non può firmare finché un supervisore abilitato non ne imposta la password.</translation>
    </message>
    <message>
        <source>{account_name} is a supervisor, but no holder of the signing key has confirmed that. Assign the right role to the account, then set its password.</source>
        <translation>{account_name} è un supervisore, ma nessun detentore della chiave di firma lo ha confermato. Assegnare all&apos;account il ruolo corretto, poi impostarne la password.</translation>
    </message>
    <message>
        <source>{address} cannot hold every name. Create it as UTF8.</source>
        <translation>{address} non può contenere tutti i nomi. Crearlo come UTF8.</translation>
    </message>
    <message>
        <source>{address} holds no records. Restore a backup into it.</source>
        <translation>{address} non contiene registrazioni. Ripristinarvi un backup.</translation>
    </message>
    <message>
        <source>{address} holds tables already. Name an empty database.</source>
        <translation>{address} contiene già delle tabelle. Indicare un database vuoto.</translation>
    </message>
    <message>
        <source>{area_mm2:.2f} mm², {length_mm:.1f} mm long</source>
        <translation>{area_mm2:.2f} mm², lungo {length_mm:.1f} mm</translation>
    </message>
    <message>
        <source>{area} on the {side}</source>
        <translation>{area} sul {side}</translation>
    </message>
    <message>
        <source>{backup_path} is not a whole QC Desktop backup. Choose another.</source>
        <translation>{backup_path} non è un backup completo di QC Desktop. Sceglierne un altro.</translation>
    </message>
    <message>
        <source>{batch_name} is a screening. Open a batch with a lot size instead.</source>
        <translation>{batch_name} è uno screening. Aprire invece una partita con la numerosità del lotto.</translation>
    </message>
    <message>
        <source>{cause}. Check the path, its permissions and the free space.</source>
        <translation>{cause}. Verificare percorso, permessi e spazio libero.</translation>
    </message>
    <message>
        <source>{certificate_path} is not a certificate. Ask the works for its .pem file.</source>
        <translation>{certificate_path} non è un certificato. Chiedere allo stabilimento il suo file .pem.</translation>
    </message>
    <message>
        <source>{change}, by {person} on {time}. Reason: {reason}</source>
        <translation>{change}, da {person} il {time}. Motivo: {reason}</translation>
    </message>
    <message>
        <source>{count:,} unreadable</source>
        <translation>illeggibili: {count:,}</translation>
    </message>
    <message>
        <source>{cut_limit_mm:g} mm (taught: {taught})</source>
        <translation>{cut_limit_mm:g} mm (appreso: {taught})</translation>
    </message>
    <message>
        <source>{design_name} is retired, and opens no new batch. A supervisor can reinstate it.</source>
        <translation>{design_name} è ritirato e non apre nuove partite. Un supervisore può riattivarlo.</translation>
    </message>
    <message>
        <source>{design} has a field &apos;{column}&apos;, which the column of that name does not check. Add a column &apos;expect:{column}&apos; with the printed value, or leave that column empty.</source>
        <translation>{design} ha un campo «{column}», che la colonna omonima non controlla. Aggiungere una colonna «expect:{column}» con il valore stampato, o lasciare vuota quella colonna.</translation>
    </message>
    <message>
        <source>{design} has no draft.</source>
        <translation>{design} non ha una bozza.</translation>
    </message>
    <message>
        <source>{design} has recipe versions 1 to {last}. Name one.</source>
        <translation>{design} ha le versioni di ricetta da 1 a {last}. Indicarne una.</translation>
    </message>
    <message>
        <source>{detail} Scan it again, or judge it by eye.</source>
        <translation>{detail} Ripetere la scansione o giudicare a vista.</translation>
    </message>
    <message>
        <source>{device} does not accept {name}={value:g}. Use the camera that the settings were made with, or change them.</source>
        <translation>{device} non accetta {name}={value:g}. Usare la telecamera con cui sono state create le impostazioni, o modificarle.</translation>
    </message>
    <message>
        <source>{device} has no option {unknown}. It has: {known}.</source>
        <translation>{device} non ha l&apos;opzione {unknown}. Disponibili: {known}.</translation>
    </message>
    <message>
        <source>{device} has no writable feature {name}.</source>
        <translation>{device} non ha una funzione scrivibile {name}.</translation>
    </message>
    <message>
        <source>{diameter_mm:g} mm</source>
        <translation>{diameter_mm:g} mm</translation>
    </message>
    <message>
        <source>{directory} holds files that the demo did not make. Move them elsewhere.</source>
        <translation>{directory} contiene file non creati dalla demo. Spostarli altrove.</translation>
    </message>
    <message>
        <source>{directory} holds the workspace. Watch a folder that holds only scans.</source>
        <translation>{directory} contiene l&apos;area di lavoro. Monitorare una cartella con sole scansioni.</translation>
    </message>
    <message>
        <source>{directory} is a file or holds a workspace already. Name another folder.</source>
        <translation>{directory} è un file o contiene già un&apos;area di lavoro. Indicare un&apos;altra cartella.</translation>
    </message>
    <message>
        <source>{directory} is on a network share, where a database file is not safe. Keep the workspace on a local disk, and share it with &apos;qc-desktop database move&apos;.</source>
        <translation>{directory} è su una condivisione di rete, dove un file di database non è al sicuro. Tenere l&apos;area di lavoro su un disco locale e condividerla con «qc-desktop database move».</translation>
    </message>
    <message>
        <source>{draft_state} recipe version {version}</source>
        <translation>ricetta versione {version}: {draft_state}</translation>
    </message>
    <message>
        <source>{error} Give the password in the window, or with &apos;qc-desktop database join&apos;. Without a system keyring, use PGPASSWORD or .pgpass.</source>
        <translation>{error} Indicare la password nella finestra o con «qc-desktop database join». Senza un portachiavi di sistema, usare PGPASSWORD o .pgpass.</translation>
    </message>
    <message>
        <source>{error} This run recorded {pages}: put back any further sheets from the output tray.</source>
        <translation>{error} Questa sessione ha registrato {pages}: rimettere gli altri fogli dal vassoio di uscita.</translation>
    </message>
    <message>
        <source>{event} for {severity} defects</source>
        <translation>{event} per la classe «{severity}»</translation>
    </message>
    <message>
        <source>{exclusion} It cannot return to this sample.</source>
        <translation>{exclusion} Non può rientrare in questo campione.</translation>
    </message>
    <message>
        <source>{exclusion} Scan unit {number} itself again.</source>
        <translation>{exclusion} Scansionare di nuovo l&apos;esemplare {number} stesso.</translation>
    </message>
    <message>
        <source>{files} has a confirmed finding in batch {defective_name}. Take it out of the good samples.</source>
        <translation>{files} ha un rilievo confermato nella partita {defective_name}. Toglierlo dai campioni buoni.</translation>
    </message>
    <message>
        <source>{file} differs from its artwork in a way that was rejected. Without the artwork, that fault would be learned as correct. Teach from new samples.</source>
        <translation>{file} differisce dal suo esecutivo in un modo che è stato rifiutato. Senza l&apos;esecutivo, quel difetto verrebbe appreso come corretto. Addestrare con nuovi campioni.</translation>
    </message>
    <message>
        <source>{file} has been used in an earlier check. Scan the reference sheet again.</source>
        <translation>{file} è stato usato in una verifica precedente. Scansionare di nuovo il foglio di riferimento.</translation>
    </message>
    <message>
        <source>{file} has {page_count} pages. A rescan has one page for each side at most.</source>
        <translation>{file} ha {page_count} pagine. Una nuova scansione ha al massimo una pagina per lato.</translation>
    </message>
    <message>
        <source>{file} is not a file. Name the one new scan of the unit.</source>
        <translation>{file} non è un file. Indicare l&apos;unica nuova scansione dell&apos;esemplare.</translation>
    </message>
    <message>
        <source>{file} is the artwork itself. Give scans of the print.</source>
        <translation>{file} è l&apos;esecutivo stesso. Fornire scansioni della stampa.</translation>
    </message>
    <message>
        <source>{file}, page {page}</source>
        <translation>{file}, pagina {page}</translation>
    </message>
    <message>
        <source>{first} and {second}</source>
        <translation>{first} e {second}</translation>
    </message>
    <message>
        <source>{first} to {last} ({values})</source>
        <translation>da {first} a {last} ({values})</translation>
    </message>
    <message>
        <source>{first}, and {count:,} further changes</source>
        <translation>{first} e altre {count:,} modifiche</translation>
    </message>
    <message>
        <source>{host} does not answer as an eSCL scanner (HTTP {status} for {name}).</source>
        <translation>{host} non risponde come scanner eSCL (HTTP {status} per {name}).</translation>
    </message>
    <message>
        <source>{judged_by} has already judged unit {number} by eye.</source>
        <translation>{judged_by} ha già giudicato a vista l&apos;esemplare {number}.</translation>
    </message>
    <message>
        <source>{label} (back)</source>
        <translation>{label} (retro)</translation>
    </message>
    <message>
        <source>{label} has fallen by {change} over {span}.</source>
        <translation>{label}: calo di {change} nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>{label} has moved {change} further from the taught colour over {span}.</source>
        <translation>{label}: {change} più lontano dal colore appreso nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>{label} has risen by {change} over {span}.</source>
        <translation>{label}: aumento di {change} nell&apos;arco di {span}.</translation>
    </message>
    <message>
        <source>{layout} A sheet&apos;s units are alike and only {held_out_count} sheets were held out, so now and then a whole good sheet may read as suspect.</source>
        <translation>{layout} Gli esemplari di un foglio si somigliano e solo {held_out_count} fogli sono stati riservati alla verifica, quindi ogni tanto un intero foglio buono può risultare sospetto.</translation>
    </message>
    <message>
        <source>{layout} Too few sheets were given to hold any out, so false alarms on other sheets may be far more frequent than stated. Teach from 20 sheets or more.</source>
        <translation>{layout} I fogli erano troppo pochi per riservarne alla verifica, quindi i falsi allarmi su altri fogli possono essere molto più frequenti di quanto indicato. Addestrare con almeno 20 fogli.</translation>
    </message>
    <message>
        <source>{left:g}-{right:g} mm across, {top:g}-{bottom:g} mm down</source>
        <translation>{left:g}-{right:g} mm da sinistra, {top:g}-{bottom:g} mm dall&apos;alto</translation>
    </message>
    <message>
        <source>{lot} (submission {number})</source>
        <translation>{lot} (presentazione {number})</translation>
    </message>
    <message>
        <source>{lower} to {upper}</source>
        <translation>da {lower} a {upper}</translation>
    </message>
    <message>
        <source>{max_severity} defect</source>
        <translation>difetto {max_severity}</translation>
    </message>
    <message>
        <source>{message} Only one side of {units} was scanned: keep it out of the stack, and rescan it.</source>
        <translation>{message} È stato scansionato un solo lato ({units}): tenerlo fuori dalla pila e riscansionarlo.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} area</source>
        <comment>{n:,} areas</comment>
        <translation>
            <numerusform>{n:,} area</numerusform>
            <numerusform>{n:,} aree</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} capture</source>
        <comment>{n:,} captures</comment>
        <translation>
            <numerusform>{n:,} acquisizione</numerusform>
            <numerusform>{n:,} acquisizioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} conflict between units, such as a repeat, is listed under Conflicts.</source>
        <comment>{n:,} conflicts between units, such as repeats, are listed under Conflicts.</comment>
        <translation>
            <numerusform>{n:,} conflitto tra esemplari, come una ripetizione, è elencato in Conflitti.</numerusform>
            <numerusform>{n:,} conflitti tra esemplari, come le ripetizioni, sono elencati in Conflitti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} decision that could hide a defect is listed under Overrides.</source>
        <comment>{n:,} decisions that could hide a defect are listed under Overrides.</comment>
        <translation>
            <numerusform>{n:,} decisione che potrebbe nascondere un difetto è elencata in Interventi.</numerusform>
            <numerusform>{n:,} decisioni che potrebbero nascondere un difetto sono elencate in Interventi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} defect of class {severity} is on a unit that counts in a worse class.</source>
        <comment>{n:,} defects of class {severity} are confirmed, but a unit counts only once, in its worst class.</comment>
        <translation>
            <numerusform>{n:,} difetto di classe «{severity}» è su un esemplare che conta in una classe più grave.</numerusform>
            <numerusform>{n:,} difetti di classe «{severity}» sono su esemplari che contano in una classe più grave.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} difference from the artwork was confirmed.</source>
        <comment>{n:,} differences from the artwork were confirmed.</comment>
        <translation>
            <numerusform>È stata confermata {n:,} differenza dall&apos;esecutivo.</numerusform>
            <numerusform>Sono state confermate {n:,} differenze dall&apos;esecutivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file</source>
        <comment>{n:,} files</comment>
        <translation>
            <numerusform>{n:,} file</numerusform>
            <numerusform>{n:,} file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} finding</source>
        <comment>{n:,} findings</comment>
        <translation>
            <numerusform>{n:,} rilievo</numerusform>
            <numerusform>{n:,} rilievi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} finding of the software was dismissed as no defect.</source>
        <comment>{n:,} findings of the software were dismissed as no defect.</comment>
        <translation>
            <numerusform>{n:,} rilievo del software è stato archiviato come non difetto.</numerusform>
            <numerusform>{n:,} rilievi del software sono stati archiviati come non difetti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} override</source>
        <comment>{n:,} overrides</comment>
        <translation>
            <numerusform>{n:,} intervento</numerusform>
            <numerusform>{n:,} interventi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} page</source>
        <comment>{n:,} pages</comment>
        <translation>
            <numerusform>{n:,} pagina</numerusform>
            <numerusform>{n:,} pagine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} scan</source>
        <comment>{n:,} scans</comment>
        <translation>
            <numerusform>{n:,} scansione</numerusform>
            <numerusform>{n:,} scansioni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} sheet</source>
        <comment>{n:,} sheets</comment>
        <translation>
            <numerusform>{n:,} foglio</numerusform>
            <numerusform>{n:,} fogli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} unit</source>
        <comment>{n:,} units</comment>
        <translation>
            <numerusform>{n:,} esemplare</numerusform>
            <numerusform>{n:,} esemplari</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} unit was inspected.</source>
        <comment>{n:,} units were inspected.</comment>
        <translation>
            <numerusform>È stato ispezionato {n:,} esemplare.</numerusform>
            <numerusform>Sono stati ispezionati {n:,} esemplari.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} value</source>
        <comment>{n:,} values</comment>
        <translation>
            <numerusform>{n:,} valore</numerusform>
            <numerusform>{n:,} valori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} zone</source>
        <comment>{n:,} zones</comment>
        <translation>
            <numerusform>{n:,} zona</numerusform>
            <numerusform>{n:,} zone</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has been edited: {differences}.</source>
        <translation>{name} è stata modificata: {differences}.</translation>
    </message>
    <message>
        <source>{name} has been inserted: no audit entry records it.</source>
        <translation>{name} è stata inserita: nessuna voce di audit la registra.</translation>
    </message>
    <message>
        <source>{name} has no approved recipe version. Have a supervisor approve a draft.</source>
        <translation>{name} non ha una versione di ricetta approvata. Far approvare una bozza a un supervisore.</translation>
    </message>
    <message>
        <source>{name} is a first article, and neither a lot nor a screening. Submit and sign it, and open another batch for the lot.</source>
        <translation>{name} è un primo articolo, non un lotto né uno screening. Presentarlo e firmarlo, e aprire un&apos;altra partita per il lotto.</translation>
    </message>
    <message>
        <source>{name} is {value!r:.70}, but audit entry {entry_id} says {recorded!r:.70}</source>
        <translation>{name} è {value!r:.70}, ma la voce di audit {entry_id} indica {recorded!r:.70}</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit} (limit {limit:.4g} {unit}).</source>
        <translation>{name} è {value:.4g} {unit} (limite {limit:.4g} {unit}).</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit} (limits {lower_limit:.4g} to {upper_limit:.4g} {unit}).</source>
        <translation>{name} è {value:.4g} {unit} (limiti da {lower_limit:.4g} a {upper_limit:.4g} {unit}).</translation>
    </message>
    <message>
        <source>{name} is {value:.4g} {unit}.</source>
        <translation>{name} è {value:.4g} {unit}.</translation>
    </message>
    <message numerus="yes">
        <source>{n} measurement is within its limits</source>
        <comment>{n} measurements are within their limits</comment>
        <translation>
            <numerusform>{n} misura è entro i limiti</numerusform>
            <numerusform>{n} misure sono entro i limiti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} order has its batch.</source>
        <comment>{n} orders have their batches.</comment>
        <translation>
            <numerusform>{n} ordine ha la sua partita.</numerusform>
            <numerusform>{n} ordini hanno la loro partita.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} signed report is not in the report folder: batch {batch}. {error}</source>
        <comment>{n} signed reports are not in the report folder, first batch {batch}. {error}</comment>
        <translation>
            <numerusform>{n} rapporto firmato non è nella cartella dei rapporti: partita {batch}. {error}</numerusform>
            <numerusform>{n} rapporti firmati non sono nella cartella dei rapporti, tra cui la partita {batch}. {error}</numerusform>
        </translation>
    </message>
    <message>
        <source>{output_path} exists already. Give the file a new name.</source>
        <translation>{output_path} esiste già. Dare al file un nuovo nome.</translation>
    </message>
    <message>
        <source>{owner}: the file {name} {problem}.</source>
        <translation>{owner}: il file {name} {problem}.</translation>
    </message>
    <message>
        <source>{owner}: the file {path} {problem}.</source>
        <translation>{owner}: il file {path} {problem}.</translation>
    </message>
    <message>
        <source>{path} cannot be read as a picture. Save the logo as PNG or JPEG.</source>
        <translation>{path} non è leggibile come immagine. Salvare il logo come PNG o JPEG.</translation>
    </message>
    <message>
        <source>{path} cannot be read. Check its passphrase, and that it is a PKCS #12 (.p12, .pfx) or PEM file with both the certificate and its private key.</source>
        <translation>{path} non è leggibile. Verificare la passphrase e che sia un file PKCS #12 (.p12, .pfx) o PEM con il certificato e la sua chiave privata.</translation>
    </message>
    <message>
        <source>{path} cannot be read. It must hold {{&quot;address&quot;: &quot;postgresql://USER@HOST/NAME&quot;}}.</source>
        <translation>{path} non è leggibile. Deve contenere {{&quot;address&quot;: &quot;postgresql://UTENTE@HOST/NOME&quot;}}.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {strerror}. Check its permissions and its disk.</source>
        <translation>{path} non è leggibile: {strerror}. Verificare i permessi e il disco.</translation>
    </message>
    <message>
        <source>{path} does not exist. Check the path.</source>
        <translation>{path} non esiste. Verificare il percorso.</translation>
    </message>
    <message>
        <source>{path} has changed while teaching ran. Teach again.</source>
        <translation>{path} è cambiato durante l&apos;addestramento. Riaddestrare.</translation>
    </message>
    <message>
        <source>{path} has no certificate with its private key.</source>
        <translation>{path} non contiene un certificato con la sua chiave privata.</translation>
    </message>
    <message>
        <source>{path} is damaged. Delete it.</source>
        <translation>{path} è danneggiato. Eliminarlo.</translation>
    </message>
    <message>
        <source>{path} is not UTF-8 text. Save it as &apos;CSV UTF-8&apos;.</source>
        <translation>{path} non è testo UTF-8. Salvarlo come «CSV UTF-8».</translation>
    </message>
    <message>
        <source>{path} lists no value of {field_name}.</source>
        <translation>{path} non elenca alcun valore di {field_name}.</translation>
    </message>
    <message>
        <source>{path}: {error}</source>
        <translation>{path}: {error}</translation>
    </message>
    <message>
        <source>{prefix} must not be empty.</source>
        <translation>{prefix} non può essere vuoto.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value_text}&apos;, is not a range. Write FIRST..LAST in ascending order, with the same characters around the number.</source>
        <translation>{prefix}, «{value_text}», non è un intervallo. Scrivere PRIMO..ULTIMO in ordine crescente, con gli stessi caratteri attorno al numero.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value}&apos;, does not have the field&apos;s format {format}. Check it, also for lost leading zeros.</source>
        <translation>{prefix}, «{value}», non ha il formato {format} del campo. Verificare, anche per zeri iniziali persi.</translation>
    </message>
    <message>
        <source>{prefix}, &apos;{value}&apos;, is not a clear date. Write 2029-06-30, 06/2029 or 290630.</source>
        <translation>{prefix}, «{value}», non è una data univoca. Scrivere 2029-06-30, 06/2029 o 290630.</translation>
    </message>
    <message>
        <source>{reviewed_by} has already {status} finding {id}{classification}. To replace that decision, overrule it.</source>
        <translation>{reviewed_by} ha già {status} il rilievo {id}{classification}. Per cambiare quella decisione, sostituirla.</translation>
    </message>
    <message>
        <source>{root} is not empty. Restore into a new folder with --workspace.</source>
        <translation>{root} non è vuota. Ripristinare in una nuova cartella con --workspace.</translation>
    </message>
    <message>
        <source>{sample} differs {x_mm:.0f} mm from the left and {y_mm:.0f} mm from the top. {outcome}</source>
        <translation>{sample} differisce a {x_mm:.0f} mm da sinistra e {y_mm:.0f} mm dall&apos;alto. {outcome}</translation>
    </message>
    <message>
        <source>{scan_name} shows several units, as on a sheet. Mark one with a box.</source>
        <translation>{scan_name} mostra più esemplari, come su un foglio. Indicarne uno con un riquadro.</translation>
    </message>
    <message>
        <source>{settings_path} is damaged. Delete it and join the workspace anew.</source>
        <translation>{settings_path} è danneggiato. Eliminarlo e ricollegarsi all&apos;area di lavoro.</translation>
    </message>
    <message>
        <source>{severity} {kind}</source>
        <translation>{kind} ({severity})</translation>
    </message>
    <message>
        <source>{source} is read-only and keeps changing. Try again later.</source>
        <translation>{source} è di sola lettura e continua a cambiare. Riprovare più tardi.</translation>
    </message>
    <message>
        <source>{standard_name} has no plan here for AQL {aql:g}. Use one of: {supported}.</source>
        <translation>{standard_name} non ha qui un piano per AQL {aql:g}. Valori ammessi: {supported}.</translation>
    </message>
    <message>
        <source>{statement} Certificate: {subject}, SHA-256 {digest}.</source>
        <translation>{statement} Certificato: {subject}, SHA-256 {digest}.</translation>
    </message>
    <message>
        <source>{station_name} has no baseline. A supervisor must record one first.</source>
        <translation>{station_name} non ha una misura di riferimento. Un supervisore deve prima registrarne una.</translation>
    </message>
    <message>
        <source>{station} failed its check on {at}: {failures}.</source>
        <translation>{station} non ha superato la verifica del {at}: {failures}.</translation>
    </message>
    <message>
        <source>{station} failed its station check on {at}, before {scans}: {failures}.</source>
        <translation>{station} non ha superato la verifica della postazione del {at}, prima di {scans}: {failures}.</translation>
    </message>
    <message>
        <source>{station} failed its station check on {at}, the next after {scans}: {failures}.</source>
        <translation>{station} non ha superato la verifica della postazione del {at}, la prima dopo {scans}: {failures}.</translation>
    </message>
    <message>
        <source>{station} passed its station check on {at}, before {scans}.</source>
        <translation>{station} ha superato la verifica della postazione del {at}, prima di {scans}.</translation>
    </message>
    <message>
        <source>{subject} are damaged, so nothing was moved: {violations} See &apos;qc-desktop verify&apos;.</source>
        <translation>{subject} sono danneggiate, quindi non è stato spostato nulla: {violations} Vedere «qc-desktop verify».</translation>
    </message>
    <message>
        <source>{subject} has a chain head (entry {entry_id}) that is not in the audit log: the log has been rewritten or shortened, or the report comes from another workspace.</source>
        <translation>{subject} ha una testa di catena (voce {entry_id}) assente dal registro di audit: il registro è stato riscritto o accorciato, oppure il rapporto proviene da un&apos;altra area di lavoro.</translation>
    </message>
    <message>
        <source>{summary}</source>
        <translation>{summary}</translation>
    </message>
    <message>
        <source>{summary} The batch is now at revision {latest_revision}.</source>
        <translation>{summary} La partita è ora alla revisione {latest_revision}.</translation>
    </message>
    <message>
        <source>{summary} The lot has been resubmitted as {later}, whose result now applies.</source>
        <translation>{summary} Il lotto è stato ripresentato come {later}, il cui esito è ora quello valido.</translation>
    </message>
    <message>
        <source>{table_name} row {id}</source>
        <translation>{table_name}, riga {id}</translation>
    </message>
    <message>
        <source>{table_name} row {row_id} ({detail})</source>
        <translation>{table_name}, riga {row_id} ({detail})</translation>
    </message>
    <message>
        <source>{table_name} row {row_id} has been deleted: audit entry {entry_id} records it.</source>
        <translation>{table_name}, riga {row_id} è stata eliminata: la voce di audit {entry_id} la registra.</translation>
    </message>
    <message>
        <source>{table} row {id} was changed outside the program before audit entry {other_id}.</source>
        <translation>{table}, riga {id} è stata modificata fuori dal programma prima della voce di audit {other_id}.</translation>
    </message>
    <message>
        <source>{target} exists already. Give the backup a new name.</source>
        <translation>{target} esiste già. Dare al backup un nuovo nome.</translation>
    </message>
    <message>
        <source>{target} exists already. Give the export a new name.</source>
        <translation>{target} esiste già. Dare all&apos;esportazione un nuovo nome.</translation>
    </message>
    <message>
        <source>{target} exists, and is not a draft from this workspace. Give the report a new name, or add --force.</source>
        <translation>{target} esiste e non è una bozza di quest&apos;area di lavoro. Dare al rapporto un nuovo nome o aggiungere --force.</translation>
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
        <translation>{value} (era {text}, corretto da {person})</translation>
    </message>
    <message>
        <source>{value} (doubtful)</source>
        <translation>{value} (dubbio)</translation>
    </message>
    <message>
        <source>{x:.0f} mm from the left, {y:.0f} mm from the top.</source>
        <translation>{x:.0f} mm da sinistra, {y:.0f} mm dall&apos;alto.</translation>
    </message>
    <message>
        <source>{} (draft)</source>
        <translation>{} (bozza)</translation>
    </message>
    <message>
        <source>{} (later)</source>
        <translation>{} (successiva)</translation>
    </message>
    <message>
        <source>{} (layer)</source>
        <translation>{} (livello)</translation>
    </message>
    <message>
        <source>{} (overwritten)</source>
        <translation>{} (sovrascritto)</translation>
    </message>
    <message>
        <source>{} (retired)</source>
        <translation>{} (ritirato)</translation>
    </message>
    <message>
        <source>{} (row {}, column {})</source>
        <translation>{} (riga {}, colonna {})</translation>
    </message>
    <message>
        <source>{} (spot ink)</source>
        <translation>{} (tinta piatta)</translation>
    </message>
    <message>
        <source>{} ({} by {})</source>
        <translation>{} ({} da {})</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{} ({})</translation>
    </message>
    <message>
        <source>{} If you settle it, the units stay, and the report gives your reason.</source>
        <translation>{} Se lo si risolve, gli esemplari restano e il rapporto riporta il motivo.</translation>
    </message>
    <message>
        <source>{} Still open: {}</source>
        <translation>{} Ancora aperto: {}</translation>
    </message>
    <message>
        <source>{} acknowledged each of these before signing.</source>
        <translation>{} ha preso atto di ciascuno prima di firmare.</translation>
    </message>
    <message>
        <source>{} and {:,} more</source>
        <translation>{} e altri {:,}</translation>
    </message>
    <message>
        <source>{} cannot be opened without its database password.</source>
        <translation>{} non si può aprire senza la password del database.</translation>
    </message>
    <message>
        <source>{} defect</source>
        <translation>Difetto: {}</translation>
    </message>
    <message>
        <source>{} defects</source>
        <translation>Classe: {}</translation>
    </message>
    <message>
        <source>{} exists already. Give the export a new name.</source>
        <translation>{} esiste già. Dare all&apos;esportazione un nuovo nome.</translation>
    </message>
    <message>
        <source>{} exists, and is not this report. Move it away.</source>
        <translation>{} esiste e non è questo rapporto. Spostarlo.</translation>
    </message>
    <message>
        <source>{} from</source>
        <translation>{} da</translation>
    </message>
    <message>
        <source>{} has a member with the unsafe path &apos;{}&apos;. Nothing was imported.</source>
        <translation>{} contiene un elemento con il percorso non sicuro «{}». Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>{} has unfinished work</source>
        <translation>{} ha del lavoro in sospeso</translation>
    </message>
    <message>
        <source>{} in zone {}: {}</source>
        <translation>{} nella zona {}: {}</translation>
    </message>
    <message>
        <source>{} is at recipe version {}, for batches opened from now on.</source>
        <translation>{} è alla versione {} della ricetta, per le partite aperte d&apos;ora in poi.</translation>
    </message>
    <message>
        <source>{} is damaged or has been edited: {} is not as exported. Export it again.</source>
        <translation>{} è danneggiato o è stato modificato: {} non è come esportato. Esportarlo di nuovo.</translation>
    </message>
    <message>
        <source>{} is damaged, or is no ZIP file. Copy or export it again.</source>
        <translation>{} è danneggiato o non è un file ZIP. Copiarlo o esportarlo di nuovo.</translation>
    </message>
    <message>
        <source>{} is no exported recipe: it lacks {}.</source>
        <translation>{} non è una ricetta esportata: manca {}.</translation>
    </message>
    <message>
        <source>{} is not UTF-8 text. Save it as &apos;CSV UTF-8&apos;.</source>
        <translation>{} non è testo UTF-8. Salvarlo come «CSV UTF-8».</translation>
    </message>
    <message>
        <source>{} is not empty. Choose an empty folder.</source>
        <translation>{} non è vuota. Scegliere una cartella vuota.</translation>
    </message>
    <message>
        <source>{} is open for {}. Press {} to capture.</source>
        <translation>{} è attivo per {}. Premere {} per acquisire.</translation>
    </message>
    <message>
        <source>{} is signed in, and their job goes on.</source>
        <translation>{} ha effettuato l&apos;accesso e la sua operazione prosegue.</translation>
    </message>
    <message>
        <source>{} is signed in, and their work is kept.</source>
        <translation>{} ha effettuato l&apos;accesso e il suo lavoro è conservato.</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} min</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} su {}</translation>
    </message>
    <message>
        <source>{} s</source>
        <translation>{} s</translation>
    </message>
    <message>
        <source>{} so far</source>
        <translation>Finora: {}</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>da {} a {}</translation>
    </message>
    <message>
        <source>{} unpacks to over 2 GiB, which no recipe does.</source>
        <translation>{} supera i 2 GiB una volta estratto, cosa che nessuna ricetta fa.</translation>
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
        <translation>{}, pagina {}</translation>
    </message>
    <message>
        <source>{}, recipe version {}</source>
        <translation>{}, ricetta versione {}</translation>
    </message>
    <message>
        <source>{}, revision {}</source>
        <translation>{}, revisione {}</translation>
    </message>
    <message>
        <source>{}, sheet {}</source>
        <translation>{}, foglio {}</translation>
    </message>
    <message>
        <source>{}, to review</source>
        <translation>{}, da valutare</translation>
    </message>
    <message>
        <source>{}, unit {}</source>
        <translation>{}, esemplare {}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>{}: differences from the artwork</source>
        <translation>{}: differenze dall&apos;esecutivo</translation>
    </message>
    <message>
        <source>{}: n {:,}, Ac {} / Re {}, {} inspection</source>
        <translation>{}: n {:,}, Ac {} / Re {}, collaudo {}</translation>
    </message>
    <message>
        <source>{}: rejects</source>
        <translation>{}: rifiuto</translation>
    </message>
    <message>
        <source>{}: {:,}</source>
        <translation>{}: {:,}</translation>
    </message>
    <message>
        <source>{}: {:,} of {:,}</source>
        <translation>{}: {:,} di {:,}</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>{}: {} to acknowledge</source>
        <translation>{}: {} di cui prendere atto</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{}: {}.</translation>
    </message>
</context>
</TS>
