/*!
 * Words from @nkzw/safe-word-list 3.1.2, copyright (c) 2022 Christoph Nakazawa, under the MIT licence.
 */
// Left out, as model-labelled: words about weapons, death, drink, sex, crime, race or religion, and a few fragments.
// A seed picks a word by its position, so this list must never change.
export const commonWords =
  (): string => `ability able about above abroad absence absolute absolutely absorb academic accept access accompany accomplish
according account accurate achieve achievement acid acknowledge acquire across act action active activist
activity actor actress actual actually adapt add addition additional address adequate adjust adjustment
administration administrator admire admission admit adolescent adopt adult advance advanced advantage
adventure advertising advice advise adviser advocate affect afford after afternoon again against age agency
agenda agent ago agree agreement agricultural ahead aid aide aim air aircraft airline airport album alive all
alliance allow ally almost alone along already also alter alternative although always amazing among amount
analysis analyst analyze ancient and angle animal anniversary announce annual another answer anticipate any
anybody anymore anyone anything anyway anywhere apart apartment apparent apparently appeal appear appearance
apple application apply appoint appointment appreciate approach appropriate approval approve approximately
architect area argue argument arise arm armed around arrange arrangement arrival arrive art article artist
artistic aside ask asleep aspect assert assess assessment asset assign assignment assist assistance assistant
associate association assume assumption assure athlete athletic atmosphere attach attempt attend attention
attitude attorney attract attractive attribute audience author authority auto available average avoid award
aware awareness away awesome baby back background bag bake balance ball ban band bank barely base baseball
basic basically basis basket basketball bathroom battery beach bean bear beautiful beauty because become bed
bedroom before begin beginning behavior behind being belief believe bell belong below belt bench bend beneath
benefit beside besides best better between beyond big bike bill billion bind biological bird birth birthday
bit black blanket block blow blue board boat body bond bone book boom boot border born borrow boss both bother
bottle bottom boundary bowl box boy brain branch brand bread break breakfast breath breathe brick bridge brief
briefly bright brilliant bring broad brother brown brush buck budget build building bunch bus business busy
but butter button buy buyer cabin cabinet cable cake calculate call camera camp campaign campus can candidate
cap capability capable capacity capital captain capture car carbon card care career careful carefully carrier
carry case cash cast cat catch category cause ceiling celebrate celebration celebrity cell center central
century ceremony certain certainly chain chair chairman challenge chamber champion championship chance change
changing channel chapter character characteristic characterize charge charity chart chase cheap check cheek
cheese chef chemical chest chicken chief child childhood chip chocolate choice cholesterol choose circle
circumstance cite citizen city civil civilian claim class classic classroom clean clear clearly client climate
climb clinic clinical clock close closely closer clothes clothing cloud club clue cluster coach coal coalition
coast coat code coffee cognitive cold colleague collect collection collective college colonial color column
combination combine come comedy comfort comfortable command commander comment commercial commission commit
commitment committee common communicate communication community company compare comparison compete competition
competitive competitor complete completely complex complicated component compose composition comprehensive
computer concentrate concentration concept concern concerned concert conclude conclusion concrete condition
conduct conference confidence confident confirm confront confusion congressional connect connection
consciousness consensus consequence conservative consider considerable consideration consist consistent
constant constantly constitute constitutional construct construction consultant consume consumer consumption
contact contain container contemporary content contest context continue continued contract contrast contribute
contribution control convention conventional conversation convert convince cook cookie cooking cool
cooperation cope copy core corn corner corporate corporation correct correspondent cost cotton couch could
council counselor count counter country county couple courage course court cousin cover coverage cow craft
cream create creation creative creature credit crew criteria crop cross crowd crucial cultural culture cup
curious current currently curriculum custom customer cut cycle dad daily dance dare dark darkness data date
daughter day deal dealer dear debate decade decide decision deck declare decrease deep deeply deer defend
defense defensive define definitely definition degree delay deliver delivery demand democracy democratic
demonstrate demonstration deny department depend dependent depending depict depth deputy derive describe
description desert deserve design designer desire desk desperate despite detail detailed detect determine
develop developing development device devote dialogue diet differ difference different differently difficult
difficulty dig digital dimension dining dinner direct direction directly director disagree disappear
discipline discourse discover discovery discuss discussion dish dismiss display distance distant distinct
distinction distinguish distribute distribution district diverse diversity divide division doctor document dog
domestic dominant door double down downtown dozen draft drag drama dramatic dramatically draw drawing dream
dress drink drive driver drop dry due during dust duty each eager ear early earn earnings earth ease easily
east eastern easy eat economic economics economist economy edge edition editor educate education educational
educator effect effective effectively efficiency efficient effort egg eight either elderly elect election
electric electricity electronic element elementary eliminate elite else elsewhere embrace emerge emission
emotion emotional emphasis emphasize employ employee employer employment empty enable encounter encourage end
energy enforcement engage engine engineer engineering enhance enjoy enormous enough ensure enter enterprise
entertainment entire entirely entrance entry environment environmental episode equal equally equipment era
escape especially essay essential essentially establish establishment estate estimate ethics evaluate
evaluation even evening event eventually ever every everybody everyday everyone everything everywhere evidence
evolution evolve exact exactly examination examine example exceed excellent except exception exchange exciting
executive exercise exhibit exhibition exist existence existing expand expansion expect expectation expense
expensive experience experiment expert explain explanation explore expose express expression extend extension
extensive extent external extra extraordinary extreme extremely eye fabric face facility fact factor factory
faculty fade fair fairly faith fall false familiar family famous fan fantasy far farm farmer fashion fast fate
father favor favorite feature federal fee feed feel feeling fellow female fence few fewer fiber fiction field
fifteen fifth fifty figure file fill film final finally finance financial find finding fine finger finish firm
first fish fishing fit fitness five fix flag flame flat flavor flight float floor flow flower fly focus folk
follow following food foot football for force foreign forest forever forget form formal formation former
formula forth fortune forward found foundation founder four fourth frame framework free freedom freeze
frequency frequent frequently fresh friend friendly friendship from front fruit fuel full fully fun function
fund fundamental funding funny furniture furthermore future gain galaxy gallery game gap garage garden garlic
gas gate gather gaze gear gender gene general generally generate generation genetic gentleman gently gesture
get ghost giant gift gifted girl give given glad glance glass global glove goal gold golden golf good
government governor grab grade gradually graduate grain grand grandfather grandmother grant grass gray great
greatest green grocery ground group grow growing growth guarantee guard guess guest guide guideline guy habit
habitat hair half hall hand handful handle happen happy hard hardly hat have head headline headquarters health
healthy hear hearing heart heat heavily heavy heel height helicopter hello help helpful here heritage hero
herself hide high highlight highly highway hill himself hip hire historian historic historical history hit
hold hole holiday home honest honey honor hope horizon horse hospital host hot hotel hour house household
housing how however huge human humor hundred hungry hunter hunting husband hypothesis ice idea ideal
identification identify identity ignore illustrate image imagination imagine immediate immediately impact
implement implication imply importance important impose impossible impress impression impressive improve
improvement incentive incident include including income incorporate increase increased increasing increasingly
incredible indeed independence independent index indicate indication individual industrial industry infant
inflation influence inform information ingredient initial initially initiative inner innocent inquiry inside
insight insist inspire install instance instead institution institutional instruction instructor instrument
insurance intellectual intelligence intend intense intensity intention interaction interest interested
interesting internal international interpret interpretation intervention interview into introduce introduction
invest investigate investigation investigator investment investor invite involve involved involvement iron
island issue item its itself jacket jet job join joint joke journal journalist journey joy judge judgment
juice jump junior jury just justice justify keep key kick kid kind king kitchen knee knock know knowledge lab
label labor laboratory lady lake land landscape language lap large largely last late later latter laugh launch
law lawn lawyer lay layer lead leader leadership leading leaf league lean learn learning least leather leave
left leg legacy legal legend legislation legitimate lemon length less lesson let letter level liberal library
license lie life lifestyle lifetime lift light like likely limit limitation limited line link lip list listen
literally literary literature little live living load loan local locate location lock long look loose lose
lost lot lots loud love lovely low lower luck lucky lunch lung machine magazine mail main mainly maintain
maintenance major majority make maker makeup male mall man manage management manager manner manufacturer
manufacturing many map margin mark market marketing marriage married marry mask mass massive master match
material math matter may maybe mayor meal mean meaning meanwhile measure measurement meat mechanism media
medical medication medicine medium meet meeting member membership memory mental mention menu mere merely
message metal meter method middle might milk million mind mine minister minor minority minute miracle mirror
miss mission mix mixture mode model moderate modern modest mom moment money monitor month mood moon moral more
moreover morning mortgage most mostly mother motion motivation motor mount mountain mouse mouth move movement
movie much multiple muscle museum music musical musician must mutual myself mystery myth name narrative narrow
nation national native natural naturally nature near nearby nearly necessarily necessary need negative
negotiate negotiation neighbor neighborhood neither nerve net network never nevertheless new newly news
newspaper next nice night nine nobody nod nomination none nonetheless nor normal normally north northern nose
not note nothing notice notion novel now nowhere number numerous nurse nut object objective obligation
observation observe observer obtain obvious obviously occasion occasionally occupation occupy occur ocean odd
odds off offer office officer official often oil okay old once one ongoing onion online only onto open opening
operate operating operation operator opinion opponent opportunity oppose opposite opposition option orange
order ordinary organic organization organize orientation origin original originally other others otherwise
ought our ourselves out outcome outside oven over overall overcome overlook owe own owner pace pack package
page paint painter painting pair pale palm pan panel paper parent park parking part participant participate
participation particular particularly partly partner partnership party pass passage passenger passion past
patch path patient pattern pause pay payment peace peak peer people pepper per perceive percentage perception
perfect perfectly perform performance perhaps period permanent permission permit person personal personality
personally personnel perspective persuade pet phase phenomenon philosophy phone photo photograph photographer
phrase physical physically physician piano pick picture pie piece pile pilot pine pink pipe pitch place plan
plane planet planning plant plastic plate platform play player please pleasure plenty plot plus pocket poem
poet poetry point pole police policy political politically politician politics poll pool pop popular
population porch port portion portrait portray pose position positive possess possibility possible possibly
post pot potato potential potentially pound pour powder power powerful practical practice precisely predict
prefer preference preparation prepare prescription presence present presentation preserve president
presidential press pretend pretty prevent previous previously price pride primarily primary prime principal
principle print prior priority privacy private probably procedure proceed process produce producer product
production profession professional professor profile profit program progress project prominent promise promote
prompt proof proper properly property proportion proposal propose proposed prospect protect protection protein
protest proud prove provide provider province provision psychological psychologist psychology public
publication publicly publish publisher pull purchase pure purpose pursue push put qualify quality quarter
quarterback question quick quickly quiet quietly quit quite quote race radical radio rail rain raise range
rank rapid rapidly rare rarely rate rather rating ratio raw reach react reaction read reader reading ready
real reality realize really reason reasonable recall receive recent recently recipe recognition recognize
recommend recommendation record recording recover recovery recruit red reduce reduction refer reference
reflect reflection reform refuse regard regarding regardless region regional register regular regularly
regulate regulation reinforce relate relation relationship relative relatively relax release relevant relief
rely remain remaining remarkable remember remind remote remove repeat repeatedly replace reply report reporter
represent representation representative reputation request require requirement research researcher resemble
reservation resident resist resolution resolve resort resource respect respond respondent response
responsibility responsible rest restaurant restore restriction result retain retire retirement return reveal
revenue review revolution rhythm rice rich rid ride right ring rise river road rock role roll roof room root
rose roughly round route routine row rub rule run running rural rush safe safety sake salad salary sale sales
salt same sample sanction sand satellite satisfaction satisfy sauce save saving say scale scenario scene
schedule scheme scholar scholarship school science scientific scientist scope score screen script sea search
season seat second secret secretary section sector secure security see seed seek seem segment seize select
selection self sell senator send senior sense sensitive sentence separate sequence series serious seriously
serve service session set setting settle settlement seven several shade shadow shake shall shape share sharp
sheet shelf shell shelter shift shine ship shirt shoe shop shopping shore short shortly should shoulder shout
show shower shrug shut side sigh sight sign signal significance significant significantly silence silent
silver similar similarly simple simply since sing singer single sink sir sister sit site situation six size
ski skill skin sky sleep slice slide slight slightly slip slow slowly small smart smell smile smooth snap snow
soccer social society soft software soil solar solid solution solve some somebody somehow someone something
sometimes somewhat somewhere son song soon sophisticated sorry sort sound soup source south southern space
speak speaker special specialist species specific specifically speech speed spend spending spin spirit
spiritual split spokesman sport spot spread spring square squeeze stability stable staff stage stair stand
standard standing star stare start state statement station statistics status stay steady steel step stick
still stir stock stomach stone stop storage store storm story straight strange stranger strategic strategy
stream street strength strengthen stretch string strong strongly structure student studio study stuff style
subject subsequent substance substantial succeed success successful successfully such sudden suddenly sue
sufficient sugar suggest suggestion suit summer summit sun super supply support supporter suppose supposed
sure surely surface surprise surprised surprising surprisingly surround survey survival survive sustain sweep
sweet swim switch symbol system table tablespoon tactic tail take tale talent talk tall tank tap tape target
task taste tax taxpayer tea teach teacher teaching team tear teaspoon technical technique technology teen
teenager telephone telescope television tell temperature temporary ten tend tendency tennis tent term terms
territory test testimony testing text than thank thanks that the theater their them theme themselves then
theory therapy there therefore thick thin thing think thinking third thirty though thought thousand three
through throughout throw ticket tie tight time tiny tip tire tired tissue title today toe together tomato
tomorrow tone tongue tonight too tool tooth top topic toss total totally touch tough tour tourist tournament
tower town toy trace track trade tradition traditional traffic trail train training transfer transform
transformation transition translate transportation travel treat treatment treaty tree tremendous trend trial
trip truck true truly trust truth try tube tunnel turn twelve twenty twice twin two type typical typically
ultimate ultimately unable uncle under undergo understand understanding unfortunately uniform union unique
unit universal universe university unknown unless unlike unlikely until unusual upon upper urban urge use used
useful user usual usually utility vacation valley valuable value variable variation variety various vary vast
vegetable vehicle venture version versus very vessel veteran via victory video view viewer village virtually
virtue visible vision visit visitor visual vital voice volume volunteer vote voter wage wait wake walk wall
wander want warm warn warning wash watch water wave way wealth wealthy wear weather wedding week weekend
weekly weigh weight welcome welfare well west western wet what whatever wheel when whenever where whereas
whether which while whisper white who whole whom whose why wide widely widespread wife wild will willing win
wind window wing winner winter wipe wire wisdom wise wish with withdraw within without witness woman wonder
wonderful wood wooden word work worker working works workshop world worried worth would wrap write writer
writing yard year yell yellow yes yesterday yield young your yours yourself youth zone`;
