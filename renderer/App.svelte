<main><h1>Woundkeeper</h1></main>
